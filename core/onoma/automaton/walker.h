#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <tsl/robin_map.h>

#include "onoma/automaton/alias.h"
#include "onoma/automaton/path_sums.h"
#include "onoma/automaton/seen_words.h"
#include "onoma/base/random.h"

namespace onoma {

/// Draws words with their odds, in constant time for each letter, from alias tables built as they are first needed.
/// The tables are a cache of bounded size: the words depend only on the sums and the random stream.
class Walker {
 public:
  /// `sums` must outlive the walker, and hold at least one word.
  explicit Walker(const PathSums& sums, Packing packing = Packing(1)) : sums_(sums), packing_(packing) {}

  /// Walks go side by side, so that each one's wait for memory is spent on the others.
  static constexpr size_t kBatchSize = 64;
  struct Batch {
    Word operator[](size_t lane) const {
      return {letters.data() + lane * (letters.size() / kBatchSize), lengths[lane]};
    }

    std::vector<Letter> letters;  ///< in a stretch of equal length for each lane
    std::array<uint16_t, kBatchSize> lengths{};
    std::array<uint64_t, kBatchSize> packed{};
  };

  void draw(Random& random, Batch& batch);

 private:
  /// A run of slots. While `size` is 0 it has not been looked up, and `first` is the state that it is for.
  struct Row {
    uint32_t first = 0;
    uint32_t size = 0;
  };
  struct Step {
    Letter letter = 0;
    Row next;
  };
  struct alignas(32) Slot {  // never across two lines of the cache
    uint32_t threshold = 0;  // below it the first step is taken, otherwise the second
    std::array<Step, 2> steps;
  };

  Row row_for(size_t length, State state);

  const PathSums& sums_;
  Packing packing_;
  Row start_;
  std::vector<Slot> slots_;
  tsl::robin_map<uint64_t, Row, Hash> rows_;
  std::vector<double> masses_;
  AliasBuilder alias_;
};

}  // namespace onoma
