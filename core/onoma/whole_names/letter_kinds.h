#pragma once

#include <span>
#include <vector>

#include "onoma/text/alphabet.h"
#include "onoma/text/background.h"
#include "onoma/whole_names/example.h"

namespace onoma {

/// What sort of letter each of an alphabet is.
struct LetterKinds {
  LetterKinds(const Alphabet& alphabet, std::span<const Example> examples);

  bool is_vowel(Letter letter) const { return shapes[letter] == kVowel; }
  bool is_gap(Letter letter) const { return plain[letter] == kPlainGap; }

  size_t syllables(Word word) const;
  bool is_everyday(Word word) const;

  /// Calls visit(piece) for what lies between the gaps of a name.
  template <class Visit>
  void for_each_word(Word name, Visit visit) const {
    size_t start = 0;
    for (size_t at = 0; at <= name.size(); ++at) {
      if (at < name.size() && !is_gap(name[at])) continue;
      visit(name.substr(start, at - start));
      start = at + 1;
    }
  }

  static constexpr uint8_t kVowel = 1;

  // By letter. Each of the first three is a set of classes for a PatternOdds.
  std::vector<uint8_t> shapes;   ///< vowel, consonant or neither
  std::vector<uint8_t> manners;  ///< the same, but with stops, nasals, liquids, glides and fricatives apart
  std::vector<uint8_t> vowels;   ///< each common vowel in a class of its own, and consonants passed over
  std::vector<Plain> plain;
  std::vector<uint8_t> is_foreign;  ///< whether only borrowed strangers have it

  bool are_words = false;  ///< whether each letter is a word or a syllable, so that a few make a name
  bool latin = false;      ///< whether nearly all the examples' letters are
};

/// Whether a word has a run of two or more letters twice in a row.
bool stutters(Word word);

}  // namespace onoma
