#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "onoma/taste/taste.h"

// Changes to the names that a taste learns from. All of them ignore case.
namespace onoma {

enum class Opinion : uint8_t { None, Liked, Disliked };

/// A taste remembers this many of the latest likes, and as many dislikes.
inline constexpr size_t kMostOpinions = 1000;

/// Replaces whatever the taste held of these names.
void teach(Taste& taste, std::span<const std::string> names, Opinion opinion);

/// Teaches only the names of which the taste holds nothing, not even that they are forgotten, while it has room.
void teach_if_unknown(Taste& taste, std::span<const std::string> names, Opinion opinion);

}  // namespace onoma
