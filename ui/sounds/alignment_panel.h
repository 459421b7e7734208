#pragma once

#include "ui/sounds/comparison.h"

namespace onoma::ui {

/// The alignment debugger: two names, their alignment, the whole table, the runners-up and the scoring.
struct AlignmentPanel {
  /// Returns the pair of sounds whose grid cell the user asks to see.
  std::optional<std::pair<Sound, Sound>> draw_editor(Desk& desk, Comparison& comparison);
  void draw_side(Desk& desk, Comparison& comparison);

 private:
  void draw_runners_up(const Comparison::Result& result);

  size_t shown_ = 0;  // which of the ranked alignments is drawn
  int tab_ = 0;
};

}  // namespace onoma::ui
