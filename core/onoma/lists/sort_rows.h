#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "onoma/base/shared_rows.h"
#include "onoma/base/task.h"

namespace onoma {

/// Sorts row numbers by key_of(row), which is called once for each. Equal keys keep the order of the rows.
template <class Row, class KeyOf>
void sort_rows(std::vector<uint32_t>& rows, const SharedRows<Row>& all, const Task& task, KeyOf key_of) {
  std::vector<std::pair<std::invoke_result_t<KeyOf, const Row&>, uint32_t>> keyed;
  keyed.reserve(rows.size());
  for (const uint32_t row : rows) {
    task.tick(keyed.size(), rows.size());
    keyed.emplace_back(key_of(all[row]), row);
  }
  std::sort(keyed.begin(), keyed.end());
  std::ranges::transform(keyed, rows.begin(), [](const auto& pair) { return pair.second; });
}

}  // namespace onoma
