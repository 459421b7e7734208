#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/phonetics/pronunciation.h"

// A pronunciation for a reader of English who knows no IPA, such as ish-ee-REH. Its key is in assets/sounds.txt.
namespace onoma {

/// Hyphens part the syllables, and capitals mark the stress. A sound that the key lacks is written as its nearest.
std::string respell(const Pronunciation& said);

/// The IPA that a respelling stands for. Each word is taken in the accent of that word of `usual`, which is how the
/// name was said until now. Throws Error, naming the letters, if the key lacks some.
std::string read_respelling(std::string_view text, const Pronunciation& usual);

struct KeyEntry {
  std::string spellings;  ///< "eh, e"
  std::string ipa;
  std::string example;  ///< "bed"
};

/// The whole key.
std::vector<KeyEntry> respelling_key();

/// As much of it as these names need.
std::vector<KeyEntry> respelling_key(std::span<const Pronunciation> names);

}  // namespace onoma
