#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <tsl/robin_map.h>

#include "onoma/text/words.h"

namespace onoma {

/// Numbers the letters of some names from 0, so that automata work on small integers in any script.
class Alphabet {
 public:
  size_t size() const { return letters_.size(); }
  const std::string& operator[](Letter letter) const { return letters_[letter]; }

  /// Replaces `word` with the letters of `text`, numbering any that are new.
  void read(std::string_view text, std::u32string& word);

  /// Renumbers the letters in the order of their bytes, so that results do not depend on the order of a list's rows.
  /// Returns each old number's new one.
  std::vector<Letter> sort();

  std::string spell(Word word) const {
    std::string text;
    for (const Letter letter : word) text += letters_[letter];
    return text;
  }

 private:
  Letter number(std::string_view letter);

  std::vector<std::string> letters_;
  tsl::robin_map<std::string, Letter, Hash, std::equal_to<>> numbers_;
  std::array<Letter, 128> ascii_successors_{};  // each ASCII letter's number plus one, or 0 if it has none
  std::vector<std::string_view> scratch_;
};

}  // namespace onoma
