#pragma once

#include <string>
#include <vector>

#include "onoma/grammar/invent.h"
#include "onoma/text/random.h"

namespace onoma {

/// Spellings of sounds, the commonest first.
using Sounds = std::vector<std::string>;

/// The sounds of an invented language, by where in a word they may stand. Any sequence of an onset, then vowels with a
/// middle between each two, then a coda, can be said aloud by a reader of English.
struct Phonology {
  Sounds onsets;
  Sounds middles;
  Sounds simple_middles;  ///< those of one consonant
  Sounds links;           ///< the consonants of endings, which are rare in stems so that names do not stutter
  Sounds codas;           ///< none if every syllable is open
  Sounds vowels;
  Sounds rich_vowels;  ///< long ones and diphthongs, for one syllable of a word at most
  bool starts_with_vowels = false;
};

Phonology invent_phonology(Random& random, LanguageTaste::Sound sound);

}  // namespace onoma
