#include "onoma/review/closeness.h"

#include <algorithm>
#include <array>
#include <bit>
#include <initializer_list>

#include "onoma/base/random.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

enum class Likeness : uint8_t { Eye, Whole, Shortened, Changed, Ear, Near };

/// A name as a hash of each letter or sound.
using Parts = std::vector<uint64_t>;

/// Stands in the place of a part that may be anything.
constexpr uint64_t kAny = 1;

/// Gives the key of a name's parts, with some taken out or replaced, in a time that does not grow with their number.
class Keys {
 public:
  explicit Keys(const Parts& parts) {
    prefixes_.reserve(parts.size() + 1);
    prefixes_.push_back({0, 1});
    for (const uint64_t part : parts)
      prefixes_.push_back({prefixes_.back().hash * kBase + part, prefixes_.back().power * kBase});
  }

  /// With `middle` in place of `count` parts from `at`.
  uint64_t operator()(Likeness likeness, size_t at = 0, size_t count = 0,
                      std::initializer_list<uint64_t> middle = {}) const {
    uint64_t head = prefixes_[at].hash;
    for (const uint64_t part : middle) head = head * kBase + part;
    const size_t rest = prefixes_.size() - 1 - at - count;
    const uint64_t whole = prefixes_.back().hash + (head - prefixes_[at + count].hash) * prefixes_[rest].power;
    return scramble(whole) + static_cast<uint64_t>(likeness);
  }

 private:
  static constexpr uint64_t kBase = 0x9E3779B97F4A7C15U;

  struct Prefix {
    uint64_t hash;
    uint64_t power;  // of the base, to its length
  };

  std::vector<Prefix> prefixes_;
};

void share(uint64_t key, ClosenessKeys& keys) {
  keys.offered.push_back(key);
  keys.sought.push_back(key);
}

/// The same but for one letter changed, added or dropped; or in a long name, two swapped after the first.
void add_slips(const Parts& letters, const Keys& key_of, ClosenessKeys& keys) {
  constexpr size_t kShortestToSwap = 6;
  keys.offered.push_back(key_of(Likeness::Whole));
  keys.sought.push_back(key_of(Likeness::Shortened));
  for (size_t at = 0; at < letters.size(); ++at) {
    share(key_of(Likeness::Changed, at, 1, {kAny}), keys);
    keys.offered.push_back(key_of(Likeness::Shortened, at, 1));
    keys.sought.push_back(key_of(Likeness::Whole, at, 1));
    if (letters.size() >= kShortestToSwap && at > 0 && at + 1 < letters.size())
      keys.sought.push_back(key_of(Likeness::Whole, at, 2, {letters[at + 1], letters[at]}));
  }
}

/// The same letters apart from accents, spaces and look-alikes, or but for one slip.
void add_looks(const std::string& name, ClosenessKeys& keys) {
  constexpr Hash kHash;
  const auto is_read = [](std::string_view letter) {
    return is_alphabetic(letter) || (letter[0] >= '0' && letter[0] <= '9');
  };
  Parts letters;
  for (const std::string plain = unaccented(name); const auto letter : split_letters(plain)) {
    if (is_read(letter)) letters.push_back(kHash(letter));
  }
  if (letters.empty()) return;
  const Keys key_of(letters);
  share(key_of(Likeness::Eye), keys);
  for (const std::string_view pair_and_single : {"rnm", "vvw", "cld"}) {
    const auto letter = [&](size_t at) { return kHash(pair_and_single.substr(at, 1)); };
    const std::array pair{letter(0), letter(1)};
    if (const auto found = std::ranges::search(letters, pair))
      share(key_of(Likeness::Eye, found.begin() - letters.begin(), 2, {letter(2)}), keys);
  }
  add_slips(letters, key_of, keys);

  // ß has been read as ss, but it is also one letter that may be changed for another.
  if (is_ascii(name) || static_cast<size_t>(std::ranges::count_if(split_letters(name), is_read)) == letters.size())
    return;
  letters.clear();
  for (const auto letter : split_letters(name)) {
    if (is_read(letter)) letters.push_back(kHash(unaccented(letter)));
  }
  add_slips(letters, Keys(letters), keys);
}

/// The same sounds; or in a name that is not short, the same but for one vowel, one nasal, one consonant's voicing or
/// an opening h.
void add_sounds(const Sounds& sounds, ClosenessKeys& keys) {
  constexpr size_t kShortestToMishear = 5;
  if (sounds.empty()) return;
  Parts symbols;
  for (const Sound& sound : sounds) symbols.push_back(Hash{}(sound.symbol));
  const Keys key_of(symbols);
  share(key_of(Likeness::Ear), keys);
  if (sounds.size() >= kShortestToMishear && sounds.front().symbol == "h") share(key_of(Likeness::Ear, 0, 1), keys);
  for (size_t at = 0; at < sounds.size() && sounds.size() >= kShortestToMishear; ++at) {
    const Sound& sound = sounds[at];
    const bool by_class = sound.kind != Sound::Kind::Consonant || sound.manner == Manner::Nasal;
    const uint64_t blurred = sound.kind == Sound::Kind::Vowel
                                 ? 0
                                 : Hash{}(class_of(sound)) + (sound.lateral ? 1 : 0) +
                                       (by_class ? 0 : uint64_t{std::bit_cast<uint32_t>(sound.place)} << 1U);
    share(key_of(Likeness::Near, at, 1, {scramble(blurred + kAny)}), keys);
  }
}

}  // namespace

ClosenessKeys closeness_keys(const std::string& name, const Sounds& sounds) {
  ClosenessKeys keys;
  keys.offered.reserve(2 * name.size() + sounds.size() + 8);
  keys.sought.reserve(3 * name.size() + sounds.size() + 8);
  add_looks(name, keys);
  add_sounds(sounds, keys);
  return keys;
}

}  // namespace onoma
