#pragma once

#include <algorithm>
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

  void append(Word word, std::string& text) const {
    if (bytes_.size() != size()) {
      for (const Letter letter : word) append_letter(letters_[letter], text);
      return;
    }
    const size_t start = text.size();
    text.resize(start + word.size());
    std::ranges::transform(word, text.data() + start, [bytes = bytes_.data()](Letter letter) { return bytes[letter]; });
  }

  std::string spell(Word word) const {
    std::string text;
    append(word, text);
    return text;
  }

  static void append_letter(const std::string& letter, std::string& text) {
    if (letter.size() == 1) {
      text.push_back(letter[0]);
    } else {
      text += letter;
    }
  }

 private:
  Letter number(std::string_view letter);

  std::vector<std::string> letters_;
  std::string bytes_;  // all of them together: as long as there are letters if each is one byte
  tsl::robin_map<std::string, Letter, Hash, std::equal_to<>> numbers_;
  std::array<Letter, 128> ascii_successors_{};  // each ASCII letter's number plus one, or 0 if it has none
  std::vector<std::string_view> scratch_;
};

}  // namespace onoma
