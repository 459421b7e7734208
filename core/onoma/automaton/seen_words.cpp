#include "onoma/automaton/seen_words.h"

namespace onoma {

void SeenWords::grow() {
  // A small table grows in larger strides, which cost little memory and save most of the moving.
  constexpr size_t kSmall = size_t{1} << 19U;
  const unsigned bits = slots_.size() < kSmall ? 2 : 1;
  shift_ -= bits;
  for (const uint64_t packed : std::exchange(slots_, std::vector<uint64_t>(slots_.size() << bits))) {
    if (packed != 0) slot_for(packed) = packed;
  }
}

}  // namespace onoma
