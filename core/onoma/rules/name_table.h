#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/rules/pool.h"

namespace onoma {

/// Every name of a small pool, already spelled, from which one is drawn with its odds in a single step.
class NameTable {
 public:
  /// Whether a pool's names can be listed in a few tens of megabytes.
  static bool suits(const Pool& pool);

  NameTable(const Pool& pool, const Task& task);

  /// The view lasts as long as the table.
  std::string_view draw(Random& random) const {
    const uint64_t bits = random.bits();
    const Slot& slot = slots_[((bits >> 32U) * slots_.size()) >> 32U];
    const Span span = slot.names[static_cast<uint32_t>(bits) < slot.threshold ? 0 : 1];
    return {text_.data() + span.start, span.size};
  }

 private:
  struct Span {
    uint32_t start;
    uint32_t size;
  };
  struct Slot {
    uint32_t threshold;
    std::array<Span, 2> names;
  };

  std::string text_;
  std::vector<Slot> slots_;
};

}  // namespace onoma
