#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "runtime/rows.h"

namespace onoma::runtime {

/// A walk takes a fresh point once its letters so far have lower odds than this, since little of the old one is left.
inline constexpr double kLeastWidth = 0x1p-24;

/// Draws words with their odds, each from a key of its own. The key gives a point in [0, 1), the point picks a step,
/// and its place within that step is the next point. For one thread.
class Walker {
 public:
  /// Walk n has subkey(key, n).
  Walker(const Graph& graph, uint64_t key, size_t lanes)
      : key_(key), stride_(graph.layers.size), walks_(lanes), lengths_(lanes) {}

  /// Lasts until the next call. Makes the walks that follow at the same time, unless it is `alone`.
  Word word(Rows& rows, uint64_t number, bool alone = false) {
    if (number - first_ >= made_) walk(rows, number, alone ? 1 : walks_.size());
    const auto lane = static_cast<size_t>(number - first_);
    return {letters_.data() + lane * stride_, lengths_[lane]};
  }

 private:
  struct Walk {
    double point;
    double width;
    Row row;
    size_t lane;
  };

  void walk(Rows& rows, uint64_t first, size_t lanes);

  uint64_t key_;
  size_t stride_;
  uint64_t first_ = 0;
  size_t made_ = 0;
  std::vector<Walk> walks_;  // those that have not ended are at the front
  std::vector<uint32_t> lengths_;
  std::u32string letters_;  // in a stretch for each lane
};

}  // namespace onoma::runtime
