#pragma once

#include <cmath>
#include <map>

#include "tests/core/helpers.h"

namespace onoma::testing {

using Odds = std::map<std::string, double>;

/// Each name's share of the draws must be within five standard deviations of its odds.
inline void expect_odds(const Odds& expected, const Names& drawn) {
  Odds seen;
  for (const auto& name : drawn) ++seen[name];
  double total = 0;
  for (const auto& [name, chance] : expected) total += chance;
  for (const auto& [name, times] : seen) ASSERT_TRUE(expected.contains(name)) << name;
  for (const auto& [name, chance] : expected) {
    const double mean = chance / total * static_cast<double>(drawn.size());
    ASSERT_NEAR(seen[name], mean, 5 * std::sqrt(mean) + 3) << name;
  }
}

}  // namespace onoma::testing
