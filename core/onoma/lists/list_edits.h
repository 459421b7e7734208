#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/lists/word_list.h"

// Changes to many rows at once. Row numbers are ascending.
namespace onoma {

Entries add_tags(const Entries& entries, std::span<const uint32_t> rows, const Tags& tags, const Task& task = {});
Entries remove_tags(const Entries& entries, std::span<const uint32_t> rows, const Tags& tags, const Task& task = {});
Entries set_weight(const Entries& entries, std::span<const uint32_t> rows, double weight);

struct Duplicate {
  uint32_t row;
  uint32_t first_row;  ///< the earliest row with the same name, whatever its case
};

std::vector<Duplicate> find_duplicates(const Entries& entries, const Task& task = {});

/// Leaves the first row of each name, with the sum of its rows' weights and all their tags.
Entries merge_duplicates(const Entries& entries, const Task& task = {});

/// The rows as text that a spreadsheet, or read_list, takes back: bare names, or a table if weights or tags matter.
std::string rows_as_text(const Entries& entries, std::span<const uint32_t> rows);

}  // namespace onoma
