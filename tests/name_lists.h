#pragma once

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "onoma/base/files.h"
#include "onoma/base/random.h"
#include "onoma/import/read_list.h"
#include "onoma/text/letters.h"

// Real lists to fit the judge to, and to measure it on.
namespace onoma::testing {

using Names = std::vector<std::string>;

/// Distinct, in lower case and in order.
inline Names distinct_names(const Entries& entries) {
  std::set<std::string> names;
  entries.for_each([&](size_t, const Entry& entry) { names.insert(lower_case(entry.name)); });
  return {names.begin(), names.end()};
}

/// By the name of each file, less its extension.
inline std::map<std::string, Names> lists_in(const std::filesystem::path& folder) {
  std::map<std::string, Names> lists;
  for (const auto& file : std::filesystem::directory_iterator(folder))
    lists[to_text(file.path().stem())] = distinct_names(Entries(read_list_file(file.path()).entries));
  return lists;
}

inline Names shuffled(Names names, Random random) {
  for (auto left = static_cast<uint32_t>(names.size()); left > 1; --left)
    std::swap(names[left - 1], names[random.below(left)]);
  return names;
}

/// The first `count`, or all if there are fewer.
inline std::vector<Entry> first_entries(const Names& names, size_t count, const Tags& tags = {}) {
  std::vector<Entry> entries;
  for (size_t row = 0; row < std::min(count, names.size()); ++row) entries.push_back({names[row], 1, tags});
  return entries;
}

}  // namespace onoma::testing
