#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "onoma/text/word_hash.h"

namespace onoma {

/// Every run of letters within some words, as a Bloom filter: it takes about one other word in a thousand for one.
class PieceFilter {
 public:
  explicit PieceFilter(size_t pieces) : blocks_(std::bit_ceil(std::max<size_t>(pieces / 3, 64))) {}

  static size_t pieces_of(Word word) { return word.size() * (word.size() + 1) / 2; }

  void add_pieces(Word word) {
    for (size_t start = 0; start < word.size(); ++start) {
      uint64_t hash = 0;
      for (const Letter letter : word.substr(start)) {
        hash = WordHash::extended(hash, letter);
        add(hash);
      }
    }
  }

  void add(uint64_t hash) {
    const uint64_t bits = scramble(hash);
    blocks_[bits & (blocks_.size() - 1)] |= mask_of(bits);
  }

  bool contains(uint64_t hash) const {
    const uint64_t bits = scramble(hash);
    return (~blocks_[bits & (blocks_.size() - 1)] & mask_of(bits)) == 0;
  }

 private:
  static uint64_t mask_of(uint64_t bits) {
    uint64_t mask = 0;
    for (const unsigned shift : {40U, 46U, 52U, 58U}) mask |= uint64_t{1} << (bits >> shift & 63U);
    return mask;
  }

  std::vector<uint64_t> blocks_;
};

}  // namespace onoma
