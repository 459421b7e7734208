#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "onoma/base/error.h"
#include "onoma/base/task.h"
#include "onoma/lists/word_list.h"

namespace onoma {

struct ListReading {
  std::vector<Entry> entries;
  std::vector<std::string> notes;  ///< what was skipped or assumed, for the user to check
};

/// Reads plain text, CSV, TSV, JSON or Azgaar name bases, whichever the text is; docs/word-lists.md has the rules.
/// Throws Error if it is faulty, ambiguous or holds no names.
ListReading read_list(const TextFile& file, const Task& task = {});

/// Throws EncodingError if the file is not Unicode and `encoding` is not its encoding.
ListReading read_list_file(const std::filesystem::path& path, const std::string& encoding = {}, const Task& task = {});

}  // namespace onoma
