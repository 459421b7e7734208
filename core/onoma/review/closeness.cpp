#include "onoma/review/closeness.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "onoma/base/random.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

enum class Likeness : uint8_t { Eye, Whole, Shortened, Changed, Ear, Near };

/// A name as a hash of each letter or sound.
using Parts = std::vector<uint64_t>;

/// The key of the parts, with `middle` in place of `count` of them from `at`.
uint64_t key_of(Likeness likeness, const Parts& parts, size_t at = 0, size_t count = 0,
                std::initializer_list<uint64_t> middle = {}) {
  auto key = static_cast<uint64_t>(likeness);
  const auto take = [&](uint64_t part) { key = scramble(key + part); };
  std::ranges::for_each(std::span(parts).first(at), take);
  std::ranges::for_each(middle, take);
  std::ranges::for_each(std::span(parts).subspan(at + count), take);
  return key;
}

void share(uint64_t key, ClosenessKeys& keys) {
  keys.offered.push_back(key);
  keys.sought.push_back(key);
}

/// The same letters apart from accents, spaces and look-alikes; or in a long name, one slip after the first letter.
void add_looks(const std::string& name, ClosenessKeys& keys) {
  constexpr size_t kShortestToMisread = 6;
  constexpr Hash kHash;
  Parts letters;
  for (const std::string plain = unaccented(name); const auto letter : split_letters(plain)) {
    if (is_alphabetic(letter) || (letter[0] >= '0' && letter[0] <= '9')) letters.push_back(kHash(letter));
  }
  if (letters.empty()) return;
  share(key_of(Likeness::Eye, letters), keys);
  for (const std::string_view pair_and_single : {"rnm", "vvw", "cld"}) {
    const auto letter = [&](size_t at) { return kHash(pair_and_single.substr(at, 1)); };
    const std::array pair{letter(0), letter(1)};
    if (const auto found = std::ranges::search(letters, pair))
      share(key_of(Likeness::Eye, letters, found.begin() - letters.begin(), 2, {letter(2)}), keys);
  }
  if (letters.size() < kShortestToMisread) return;
  keys.offered.push_back(key_of(Likeness::Whole, letters));
  keys.sought.push_back(key_of(Likeness::Shortened, letters));
  for (size_t at = 1; at < letters.size(); ++at) {
    share(key_of(Likeness::Changed, letters, at, 1, {0}), keys);
    keys.offered.push_back(key_of(Likeness::Shortened, letters, at, 1));
    keys.sought.push_back(key_of(Likeness::Whole, letters, at, 1));
    if (at + 1 < letters.size())
      keys.sought.push_back(key_of(Likeness::Whole, letters, at, 2, {letters[at + 1], letters[at]}));
  }
}

/// The same sounds; or in a name that is not short, the same but for one vowel, one nasal, one consonant's voicing or
/// an opening h.
void add_sounds(const Sounds& sounds, ClosenessKeys& keys) {
  constexpr size_t kShortestToMishear = 5;
  if (sounds.empty()) return;
  Parts symbols;
  for (const Sound& sound : sounds) symbols.push_back(Hash{}(sound.symbol));
  share(key_of(Likeness::Ear, symbols), keys);
  if (sounds.size() >= kShortestToMishear && sounds.front().symbol == "h")
    share(key_of(Likeness::Ear, symbols, 0, 1), keys);
  for (size_t at = 0; at < sounds.size() && sounds.size() >= kShortestToMishear; ++at) {
    const Sound& sound = sounds[at];
    const bool by_class = sound.kind != Sound::Kind::Consonant || sound.manner == Manner::Nasal;
    const uint64_t blurred = sound.kind == Sound::Kind::Vowel
                                 ? 0
                                 : Hash{}(class_of(sound)) + (sound.lateral ? 1 : 0) +
                                       (by_class ? 0 : uint64_t{std::bit_cast<uint32_t>(sound.place)} << 1U);
    share(key_of(Likeness::Near, symbols, at, 1, {blurred}), keys);
  }
}

}  // namespace

ClosenessKeys closeness_keys(const std::string& name, const Sounds& sounds) {
  ClosenessKeys keys;
  add_looks(name, keys);
  add_sounds(sounds, keys);
  return keys;
}

}  // namespace onoma
