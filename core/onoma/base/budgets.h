#pragma once

#include <cstddef>

namespace onoma {

/// How large things may grow before the compiler falls back on a cheaper way. A style that is over a budget has other
/// names than it would have had within it, so these are part of what docs/drawing.md promises.
struct Budgets {
  size_t grams = 500'000;          ///< beyond this many, Auto tries no higher order
  size_t chain_edges = 4'000'000;  ///< beyond this many, a smoothed chain forgets its rarest contexts
};

/// Only tests change these, while nothing is being compiled, so that small inputs reach the fallbacks.
inline Budgets budgets;

}  // namespace onoma
