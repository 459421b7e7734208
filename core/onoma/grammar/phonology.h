#pragma once

#include <string>
#include <vector>

#include "onoma/base/random.h"
#include "onoma/grammar/invent.h"

namespace onoma {

/// Spellings of sounds, the commonest first.
using Spellings = std::vector<std::string>;

/// The sounds of an invented language, by where in a word they may stand. Any sequence of an onset, then vowels with a
/// middle between each two, then a coda, can be said aloud by a reader of English.
struct Phonology {
  Spellings onsets;
  Spellings middles;
  Spellings simple_middles;  ///< those of one consonant
  Spellings links;           ///< the consonants of endings, which are rare in stems so that names do not stutter
  Spellings codas;           ///< none if every syllable is open
  Spellings vowels;
  Spellings rich_vowels;  ///< long ones and diphthongs, for one syllable of a word at most
  bool starts_with_vowels = false;
};

Phonology invent_phonology(Random& random, LanguageTaste::Sound sound);

}  // namespace onoma
