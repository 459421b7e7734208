#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/phonetics/sound.h"

namespace onoma {

/// The vowels of a reader. They decide whether a respelling's "ee" is the long iː of English or a short i.
enum class Accent : uint8_t { English, Continental };

struct SpokenWord {
  Sounds sounds;  ///< never empty; a stressed syllable's nucleus is marked
  Accent accent = Accent::English;
};

/// How a name is said.
struct Pronunciation {
  std::vector<SpokenWord> words;  ///< none if it could not be read
  std::string ipa;                ///< with stress, and spaces between words. Typed IPA stays as it was typed
  std::string reader;             ///< the tables or voices that read it, with commas between; empty if it was typed
  std::string problem;            ///< why it could not be read, as a sentence

  /// All its words' sounds in one run.
  Sounds sounds() const;

  /// The same, with a Kind::Break between words.
  Sounds sounds_with_breaks() const;

  /// Each as IPA.
  std::vector<std::string> syllables() const;
};

/// The words of typed IPA. Spaces part words, unless every piece is one sound, in which case _ does. Throws as
/// read_ipa.
std::vector<Sounds> read_ipa_words(std::string_view ipa);

/// "ˈmeəriː ˈdʒeɪn".
std::string stressed_ipa(const std::vector<SpokenWord>& words);

}  // namespace onoma
