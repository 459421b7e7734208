#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <tsl/robin_map.h>

#include "onoma/automaton/path_sums.h"
#include "onoma/text/random.h"

namespace onoma {

/// Draws words with their odds, in constant time for each letter, from alias tables built as they are first needed.
/// The tables are a cache of bounded size: the words depend only on the sums and the random stream.
class Walker {
 public:
  /// `sums` must outlive the walker, and hold at least one word.
  explicit Walker(const PathSums& sums) : sums_(sums), letters_(kBatchSize * (sums.longest() + 1)) {}

  /// Walks go side by side, so that each one's wait for memory is spent on the others.
  static constexpr size_t kBatchSize = 64;
  using Batch = std::array<Word, kBatchSize>;

  /// The words last until the next call.
  const Batch& draw(Random& random);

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
  struct Slot {
    uint32_t threshold = 0;  // below it the first step is taken, otherwise the second
    std::array<Step, 2> steps;
  };

  Row row_for(size_t length, State state);

  const PathSums& sums_;
  std::vector<Letter> letters_;
  Batch batch_;
  Row start_;
  std::vector<Slot> slots_;
  tsl::robin_map<uint64_t, Row, Hash> rows_;
  std::vector<double> masses_;
  std::vector<uint32_t> light_;
  std::vector<uint32_t> heavy_;
};

}  // namespace onoma
