#pragma once

#include <cstdint>
#include <string>

#include "runtime/words.h"

namespace onoma::runtime {

/// How a word is written as a name, with its capitals.
struct Spelling {
  static constexpr size_t kLongestOpening = 4;
  static constexpr Letter kNoLetter = UINT32_MAX;

  enum class Capitals : uint8_t {
    AsTheyAre,  ///< the letters have their own case
    First,      ///< short for ByPart, where every name is one part and there are no openings
    ByPart,
  };
  struct Form {
    uint32_t start;  ///< in `bytes`
    uint32_t size;
  };
  struct Glyph {
    Form plain;
    Form capital;
    bool alphabetic;        ///< otherwise it separates the parts of a name
    bool capital_after[2];  ///< whether a part after this separator starts with one, by Part::after_initial
  };

  /// Bit i is set if letter i of a part is a capital.
  using Mask = uint64_t;
  static constexpr Mask kNoMask = UINT64_MAX;

  /// The capitals of some runs of letters.
  struct Masks {
    WordTable runs;
    Span<Mask> masks;  ///< two for each run, by Part::opens_name; either may be kNoMask
  };

  /// A run of alphabetic letters, and what comes before it.
  struct Part {
    Word letters;
    size_t start;
    bool opens_name;
    Letter separator;
    bool after_initial;  ///< the part before has one letter, as in O'Brien
  };

  Span<char> bytes;    ///< UTF-8: each letter in turn, and then each capital
  Span<Glyph> glyphs;  ///< by letter
  Capitals capitals = Capitals::AsTheyAre;
  Masks whole_parts;                      ///< "van", "upon"; not for a name of one part
  Masks openings;                         ///< "McC", "hA"
  Letter mc[2] = {kNoLetter, kNoLetter};  ///< if set, a part of over three letters that starts so is written as McCoy

  /// Distinct words give distinct text.
  void append(Word word, std::string& text) const;

  template <class Visit>
  void for_each_part(Word word, Visit visit) const {
    size_t previous_size = 0;
    for (size_t start = 0, end = 0; start < word.size(); start = end + 1) {
      end = start;
      while (end < word.size() && glyphs[word[end]].alphabetic) ++end;
      if (end == start) continue;
      visit(Part{word.substr(start, end - start), start, previous_size == 0, start > 0 ? word[start - 1] : 0,
                 previous_size == 1});
      previous_size = end - start;
    }
  }
};

}  // namespace onoma::runtime
