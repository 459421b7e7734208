#pragma once

#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "onoma/base/error.h"
#include "onoma/compile/compiler.h"
#include "onoma/project/file/project_file.h"
#include "onoma/rules/generator.h"
#include "tests/small_world.h"

namespace onoma::testing {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;
using ::testing::UnorderedElementsAre;

using Names = std::vector<std::string>;

inline Entries entries_of(const Names& names) {
  std::vector<Entry> entries;
  for (const auto& name : names) entries.push_back({name});
  return Entries(entries);
}

inline Entries sample_list(std::string_view name) {
  const Project project = small_world();
  return find_named(project.lists, name)->entries;
}

template <class Row>
std::vector<Row> rows_of(const SharedRows<Row>& rows) {
  std::vector<Row> all;
  rows.for_each([&](size_t, const Row& row) { all.push_back(row); });
  return all;
}

inline MarkovSettings plain(int order, int step = 1) {
  return {.order = order, .step = step, .temperature = 1, .smoothing = false};
}

inline StyleSpec spec(const Names& names, const Method& method = MarkovSettings{}, const Rules& rules = {}) {
  return {{{"list", entries_of(names)}}, method, rules};
}

inline Names draw(const StyleSpec& spec, size_t count, Repeats repeats = Repeats::Never, std::string_view seed = "1") {
  return Generator(Compiler().pool(spec), Random(seed), repeats).take(count);
}

inline Names all_names(const StyleSpec& spec) { return draw(spec, 1'000'000); }

inline std::string random_word(Random& random, std::string_view letters, uint32_t longest) {
  std::string word(1 + random.below(longest), ' ');
  for (char& letter : word) letter = letters[random.below(static_cast<uint32_t>(letters.size()))];
  return word;
}

inline Names random_words(Random& random, std::string_view letters, uint32_t longest, size_t count) {
  Names words(count);
  for (auto& word : words) word = random_word(random, letters, longest);
  return words;
}

/// Every word of 1 to `longest` letters.
inline Names every_word(std::string_view letters, size_t longest) {
  Names words{""};
  for (size_t at = 0; words[at].size() < longest; ++at) {
    for (const char letter : letters) words.push_back(words[at] + letter);
  }
  return {words.begin() + 1, words.end()};
}

/// The message of the Error that `action` throws.
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(no error)";
}

}  // namespace onoma::testing
