#include "runtime/walker.h"

namespace onoma::runtime {

void Walker::walk(Rows& rows, uint64_t first, size_t lanes) {
  rows.trim();
  first_ = first;
  made_ = lanes;
  letters_.resize(walks_.size() * stride_);
  const Row start = rows.start();
  for (size_t lane = 0; lane < lanes; ++lane) walks_[lane] = {fraction(subkey(key_, first + lane)), 1, start, lane};

  for (uint32_t length = 0; lanes > 0; ++length) {
    // Whether a walk ends is as good as random, so nothing here branches on it: an ended walk is simply not kept.
    size_t kept = 0;
    for (size_t at = 0; at < lanes; ++at) {
      Walk walk = walks_[at];
      const uint32_t taken = rows.step_at(walk.row, walk.point);
      const Step step = rows[taken];
      letters_[walk.lane * stride_ + length] = step.letter;
      lengths_[walk.lane] = length;
      walk.row = rows.after(taken, length + 1);
      walk.point = std::min((walk.point - step.start) / step.share(), kBelowOne);
      walk.width *= step.share();
      if (walk.width < kLeastWidth) {
        walk.point = fraction(subkey(subkey(key_, first + walk.lane), length + 1));
        walk.width = 1;
      }
      prefetch(&rows[Rows::guide_for(walk.row, walk.point)]);
      walks_[kept] = walk;
      kept += step.letter == Step::kEnd ? 0 : 1;
    }
    lanes = kept;
  }
}

}  // namespace onoma::runtime
