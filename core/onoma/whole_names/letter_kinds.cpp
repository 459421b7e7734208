#include "onoma/whole_names/letter_kinds.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "onoma/text/letters.h"
#include "onoma/whole_names/pattern_odds.h"

namespace onoma {
namespace {

constexpr uint8_t kConsonant = 2;
constexpr uint8_t kNeither = 3;

uint8_t manner_of(uint8_t shape, Plain plain) {
  constexpr auto kManners = std::to_array<std::string_view>({"mn", "lr", "hjwy", "fsvxz"});
  if (shape != kConsonant || plain >= kPlainGap) return shape;
  for (size_t manner = 0; manner < kManners.size(); ++manner) {
    if (kManners[manner].find(static_cast<char>('a' + plain - 1)) != std::string_view::npos)
      return static_cast<uint8_t>(kNeither + 1 + manner);
  }
  return kConsonant;
}

}  // namespace

LetterKinds::LetterKinds(const Alphabet& alphabet, std::span<const Example> examples) : vowels(alphabet.size()) {
  constexpr uint8_t kRareVowel = 14;
  constexpr double kLeastLatinShare = 0.8;
  constexpr double kMostLettersThatAreWords = 3.2;  // in a mean name
  std::vector<size_t> counts(alphabet.size());
  double own_names = 0;
  for (const Example& example : examples) {
    if (example.role == Example::Role::Stranger) continue;
    own_names += 1;
    for (const Letter letter : example.word) ++counts[letter];
  }

  size_t latin_count = 0;
  for (Letter letter = 0; letter < alphabet.size(); ++letter) {
    const std::string& text = alphabet[letter];
    const uint8_t sound = onoma::is_vowel(text) ? kVowel : kConsonant;
    shapes.push_back(is_alphabetic(text) ? sound : kNeither);
    plain.push_back(plain_letter(text));
    manners.push_back(manner_of(shapes.back(), plain.back()));
    is_foreign.push_back(counts[letter] == 0 ? 1 : 0);
    if (plain.back() != kNotPlain) latin_count += counts[letter];
  }
  const double all_letters = std::accumulate(counts.begin(), counts.end(), 0.0);
  latin = static_cast<double>(latin_count) > kLeastLatinShare * all_letters;
  are_words = !latin && all_letters < kMostLettersThatAreWords * own_names;

  std::vector<Letter> commonest_first(alphabet.size());
  std::iota(commonest_first.begin(), commonest_first.end(), 0);
  std::ranges::stable_sort(commonest_first, std::greater(), [&](Letter letter) { return counts[letter]; });
  uint8_t newest = PatternOdds::kPassedOver;
  for (const Letter letter : commonest_first) {
    if (is_gap(letter)) vowels[letter] = kRareVowel + 1;
    if (!is_vowel(letter)) continue;
    newest = std::min<uint8_t>(newest + 1, kRareVowel);
    vowels[letter] = newest;
  }
}

size_t LetterKinds::syllables(Word word) const {
  size_t count = 0;
  for (size_t at = 0; at < word.size(); ++at) {
    if (is_vowel(word[at]) && (at == 0 || !is_vowel(word[at - 1]))) ++count;
  }
  return count;
}

bool LetterKinds::is_everyday(Word word) const {
  if (!latin || word.size() < 3 || word.size() > kLongestPlainWord) return false;
  uint64_t plain_word = 0;
  for (const Letter letter : word) plain_word = with_letter(plain_word, plain[letter]);
  return is_everyday_word(plain_word);
}

bool stutters(Word word) {
  for (size_t run = 2; 2 * run <= word.size(); ++run) {
    size_t matched = 0;
    for (size_t at = run; at < word.size(); ++at) {
      matched = word[at] == word[at - run] ? matched + 1 : 0;
      if (matched == run) return true;
    }
  }
  return false;
}

}  // namespace onoma
