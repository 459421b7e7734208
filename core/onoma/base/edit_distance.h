#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace onoma {

/// The fewest insertions, deletions, substitutions and swaps of neighbours that turn one sequence into the other.
template <class Sequence>
size_t edit_distance(const Sequence& left, const Sequence& right) {
  const size_t width = right.size() + 1;
  std::vector<size_t> table((left.size() + 1) * width);
  const auto cost = [&](size_t i, size_t j) -> size_t& { return table[i * width + j]; };
  for (size_t i = 0; i <= left.size(); ++i) {
    for (size_t j = 0; j <= right.size(); ++j) {
      cost(i, j) = i == 0 || j == 0 ? i + j
                                    : std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1,
                                                cost(i - 1, j - 1) + (left[i - 1] == right[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1])
        cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
    }
  }
  return table.back();
}

}  // namespace onoma
