#include "runtime/walker.h"

namespace onoma::runtime {

void Walker::walk(Rows& rows, Span<uint64_t> keys) {
  rows.trim();
  const size_t stride = stride_;
  letters_.resize(std::max(letters_.size(), keys.size * stride));
  lengths_.resize(keys.size);
  walks_.resize(keys.size);
  const Row start = rows.start();
  for (uint32_t lane = 0; lane < keys.size; ++lane) {
    walks_[lane] = {fraction(keys[lane]), 1, Rows::guide_for(start, fraction(keys[lane])), lane};
  }
  Walk* const walks = walks_.data();
  uint32_t* const lengths = lengths_.data();
  for (size_t length = 0, walking = keys.size; walking > 0; ++length) {
    for (size_t at = 0; at < walking; ++at) {
      walks[at].step = rows[walks[at].step].guide;
      prefetch(&rows[walks[at].step] + 1);
    }
    // Whether a walk ends is as good as random, so nothing here branches on it: an ended walk is simply not kept.
    Letter* const column = letters_.data() + length;
    size_t kept = 0;
    for (size_t at = 0; at < walking; ++at) {
      auto [point, width, guide, lane] = walks[at];
      const uint32_t taken = rows.step_from(guide, point);
      const Row next = rows.after(taken, length + 1);
      const Step& step = rows[taken];
      point = std::min((point - step.start) / step.share(), kBelowOne);
      width *= step.share();
      if (width < kLeastWidth) {
        point = fraction(subkey(keys[lane], length + 1));
        width = 1;
      }
      const Letter letter = step.letter;
      const uint32_t slot = Rows::guide_for(next, point);
      prefetch(&rows[slot]);
      column[lane * stride] = letter;
      lengths[lane] = static_cast<uint32_t>(length);
      walks[kept] = {point, width, slot, lane};
      kept += letter == Step::kEnd ? 0 : 1;
    }
    walking = kept;
  }
}

}  // namespace onoma::runtime
