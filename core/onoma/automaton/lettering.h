#pragma once

#include <string>
#include <vector>

#include "onoma/text/alphabet.h"
#include "runtime/spelling.h"

namespace onoma {

/// Holds the arrays of a runtime::Spelling, which has the meaning of each.
struct Lettering {
  using Capitals = runtime::Spelling::Capitals;
  using Mask = runtime::Spelling::Mask;

  struct Masks {
    WordSet runs;
    std::vector<Mask> masks;

    void set(Word run, bool opens_name, Mask mask);
  };

  /// Writes each letter as it is, until more is filled in.
  explicit Lettering(const Alphabet& alphabet);

  runtime::Spelling view() const;

  std::vector<char> bytes;
  std::vector<runtime::Spelling::Glyph> glyphs;
  Capitals capitals = Capitals::AsTheyAre;
  Masks whole_parts;
  Masks openings;
  Letter m = runtime::Spelling::kNoLetter;
  Letter c = runtime::Spelling::kNoLetter;

  /// False unless the letters stay as they are, or every part gets a capital first letter and no other. Only then can
  /// the capitals be built into an automaton.
  bool regular = true;
};

}  // namespace onoma
