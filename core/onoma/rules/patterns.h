#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/automaton/acceptor.h"
#include "onoma/automaton/weighted_acceptor.h"

// One search for runs of letters serves starts, ends, contains, excludes, the screen and taste.
namespace onoma {

/// A run of keys. A letter matches a key if that is its own.
using Pattern = std::vector<std::string>;

enum class Wanted : uint8_t { Any, None };

/// Accepts the names in which any, or none, of the patterns occurs. `keys` gives each letter's key, and a name is read
/// with `edge` before and after it. A pattern does not count where it lies wholly inside one of the `excuses`.
Acceptor find_patterns(std::span<const Pattern> patterns, std::span<const std::string> keys, std::string_view edge,
                       Wanted wanted, std::span<const Pattern> excuses = {});

inline constexpr size_t kEachTime = 0;

/// Reads names likewise, and weighs one by `factor` if patterns end at `times` of its places or more. With kEachTime,
/// it does so once for each such place.
WeightedAcceptor weigh_patterns(std::span<const Pattern> patterns, std::span<const std::string> keys,
                                std::string_view edge, float factor, size_t times);

}  // namespace onoma
