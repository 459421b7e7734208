#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "onoma/automaton/prefetch.h"
#include "onoma/text/words.h"

namespace onoma {

/// A word's letters in 64 bits, which is the word itself if it is short enough.
class Packing {
 public:
  explicit Packing(size_t alphabet_size) : letter_bits_(std::bit_width(alphabet_size)) {}

  uint64_t extend(uint64_t packed, Letter letter) const { return packed << letter_bits_ | (letter + 1); }
  bool is_exact(Word word) const { return !word.empty() && word.size() * letter_bits_ <= 64; }

  uint64_t operator()(Word word) const {
    uint64_t packed = 0;
    for (const Letter letter : word) packed = extend(packed, letter);
    return packed;
  }

 private:
  size_t letter_bits_;
};

/// A set of words that is only ever asked "is this one new?", millions of times. A word that packs exactly is stored
/// packed, so the answer is exact and costs one read of memory, which `expect` can start early.
class SeenWords {
 public:
  explicit SeenWords(Packing packing) : packing_(packing) {}

  /// Announces a word that will soon be inserted.
  void expect(uint64_t packed) const { prefetch(&slots_[home(packed)]); }

  bool contains(Word word, uint64_t packed) {
    return packing_.is_exact(word) ? slot_for(packed) != 0 : long_words_.contains(word);
  }

  /// True if the word is new.
  bool insert(Word word) { return insert(word, packing_(word)); }
  bool insert(Word word, uint64_t packed) {
    if (!packing_.is_exact(word)) return long_words_.insert(word).second;
    uint64_t& slot = slot_for(packed);
    if (slot == packed) return false;
    slot = packed;
    if (++filled_ * 2 > slots_.size()) grow();
    return true;
  }

 private:
  /// By the hash's highest bits, so that growing writes the new table from one end to the other.
  size_t home(uint64_t packed) const { return scramble(packed) >> shift_; }

  uint64_t& slot_for(uint64_t packed) {
    size_t slot = home(packed);
    while (slots_[slot] != 0 && slots_[slot] != packed) slot = (slot + 1) & (slots_.size() - 1);
    return slots_[slot];
  }

  void grow();

  Packing packing_;
  unsigned shift_ = 64 - 8;
  std::vector<uint64_t> slots_ = std::vector<uint64_t>(256);  // 0 is empty
  size_t filled_ = 0;
  WordSet long_words_;
};

}  // namespace onoma
