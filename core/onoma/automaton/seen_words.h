#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "onoma/automaton/prefetch.h"
#include "onoma/text/words.h"

namespace onoma {

/// A set of words that is only ever asked "is this one new?", millions of times. A word that fits in 64 bits is stored
/// as those bits, so the answer is exact and costs one read of memory, which `expect` can start early.
class SeenWords {
 public:
  explicit SeenWords(size_t alphabet_size) : letter_bits_(std::bit_width(alphabet_size)), slots_(256) {}

  /// Announces a word that will soon be inserted.
  void expect(Word word) const { prefetch(&slots_[home(pack(word))]); }

  /// True if the word is new.
  bool insert(Word word) {
    if (word.empty() || word.size() * letter_bits_ > 64) return long_words_.insert(word).second;
    const uint64_t packed = pack(word);
    uint64_t& slot = slot_for(packed);
    if (slot == packed) return false;
    slot = packed;
    if (++filled_ * 2 > slots_.size()) grow();
    return true;
  }

 private:
  uint64_t pack(Word word) const {
    uint64_t packed = 0;
    for (const Letter letter : word) packed = packed << letter_bits_ | (letter + 1);
    return packed;
  }

  size_t home(uint64_t packed) const { return scramble(packed) & (slots_.size() - 1); }

  uint64_t& slot_for(uint64_t packed) {
    size_t slot = home(packed);
    while (slots_[slot] != 0 && slots_[slot] != packed) slot = (slot + 1) & (slots_.size() - 1);
    return slots_[slot];
  }

  void grow() {
    for (const uint64_t packed : std::exchange(slots_, std::vector<uint64_t>(slots_.size() * 2))) {
      if (packed != 0) slot_for(packed) = packed;
    }
  }

  size_t letter_bits_;
  std::vector<uint64_t> slots_;  // 0 is empty
  size_t filled_ = 0;
  WordSet long_words_;
};

}  // namespace onoma
