#include "onoma/phonetics/pronunciation.h"

#include <algorithm>
#include <utility>

#include "onoma/base/strings.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/phonetics/syllables.h"

namespace onoma {

Sounds Pronunciation::sounds() const {
  Sounds all;
  for (const SpokenWord& word : words) all.insert(all.end(), word.sounds.begin(), word.sounds.end());
  return all;
}

Sounds Pronunciation::sounds_with_breaks() const {
  static const Sound word_break = read_sound("_");
  Sounds all;
  for (const SpokenWord& word : words) {
    if (!all.empty()) all.push_back(word_break);
    all.insert(all.end(), word.sounds.begin(), word.sounds.end());
  }
  return all;
}

std::vector<std::string> Pronunciation::syllables() const {
  std::vector<std::string> all;
  for (const SpokenWord& word : words) {
    for (const Syllable syllable : syllables_of(word.sounds)) all.push_back(stressed_ipa(syllable));
  }
  return all;
}

std::vector<Sounds> read_ipa_words(std::string_view ipa) {
  const Sounds whole = read_ipa(ipa);
  const std::string bare = checked_ipa(ipa);
  const auto pieces = split(bare, " ");
  const bool has_breaks = std::ranges::count(whole, Sound::Kind::Break, &Sound::kind) > 0;
  if (has_breaks || whole.size() <= pieces.size()) return split_at_breaks(whole);
  std::vector<Sounds> words;
  for (const auto piece : pieces) {
    Sounds word = read_ipa(piece);
    if (!word.empty()) words.push_back(std::move(word));
  }
  return words;
}

std::string stressed_ipa(const std::vector<SpokenWord>& words) {
  std::string text;
  for (const SpokenWord& word : words) text.append(text.empty() ? "" : " ").append(stressed_ipa(word.sounds));
  return text;
}

}  // namespace onoma
