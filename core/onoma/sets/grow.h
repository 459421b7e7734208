#pragma once

#include <cstddef>
#include <optional>

#include "onoma/project/project.h"

// Growing a style's thin source from the names that have been kept of it.
namespace onoma {

struct Thinness {
  size_t names = 0;  ///< that the style learns from
  size_t kept = 0;   ///< its locked names that are not among them

  bool operator==(const Thinness&) const = default;
};

/// Nothing if the style has enough names, or learns from none.
std::optional<Thinness> thinness_of(const Project& project, const Style& style);

/// Adds those kept names to the list that has the largest share of the source, with the tags by which the style picks
/// from it and the middle weight of what it picks.
void grow_source(Project& project, size_t style);

}  // namespace onoma
