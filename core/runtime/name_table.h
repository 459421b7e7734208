#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/rows.h"

namespace onoma::runtime {

/// The outcome of a style's likeliest walks, judged and spelled in advance. A walk's first point decides its word,
/// so each likely word has a stretch of first points, and one look-up finds it.
class NameTable {
 public:
  /// Bounds the size of a table, and is so far above Walker::kLeastWidth that no tabled walk takes a fresh point.
  static constexpr double kLeastWidth = 0x1p-20;

  NameTable() = default;

  /// Holds the words whose odds are at least `least_width`.
  NameTable(const Style& style, Rows& rows, double least_width);

  /// Sets `name`, to nothing for a miss. False if the walk must be made: its word is rare, or its point too near
  /// the edge of a stretch to be sure of the rounding.
  bool look_up(uint64_t walk_key, std::string_view& name) const {
    const auto point = static_cast<uint32_t>(walk_key >> 32U);
    const Stretch* stretch = &stretches_[guide_[point >> shift_]];
    stretch += point > stretch->last ? 1 : 0;  // nearly always enough, and needs no branch
    while (point > stretch->last) ++stretch;
    name = {text_.data() + stretch->start, stretch->size};
    return point >= stretch->first && point != UINT32_MAX;
  }

 private:
  struct Stretch {
    uint32_t first;  // in 2^-32ths
    uint32_t last;
    uint32_t start;  // in text_
    uint32_t size;
  };

  std::vector<Stretch> stretches_{{UINT32_MAX, UINT32_MAX, 0, 0}};  // the last only ends searches
  std::vector<uint32_t> guide_{0, 0};  // by a point's highest bits: the first stretch that may hold it
  unsigned shift_ = 31;
  std::string text_;
};

}  // namespace onoma::runtime
