#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "onoma/text/letters.h"
#include "onoma/text/words.h"

namespace onoma {

/// A polynomial hash, by which the hash of a word follows from those of its pieces. The empty word's is 0.
struct WordHash {
  static uint64_t extended(uint64_t hash, Letter letter) { return hash * kBase + letter + 1; }

  static uint64_t of(Word word) {
    uint64_t hash = 0;
    for (const Letter letter : word) hash = extended(hash, letter);
    return hash;
  }

  static uint64_t joined(uint64_t head, uint64_t tail, size_t tail_length) {
    assert(tail_length < kPowers.size());
    return head * kPowers[tail_length] + tail;
  }

  /// Spreads such a hash over a table.
  size_t operator()(uint64_t hash) const { return (hash * kBase) >> 24U; }

 private:
  static constexpr uint64_t kBase = 0x9E3779B97F4A7C15U;
  static constexpr auto kPowers = [] {
    std::array<uint64_t, kLongestText + 1> powers{1};
    for (size_t power = 1; power < powers.size(); ++power) powers[power] = powers[power - 1] * kBase;
    return powers;
  }();
};

}  // namespace onoma
