#pragma once

#include "ui/sounds/comparison.h"
#include "ui/sounds/corrector.h"

namespace onoma::ui {

/// The alignment debugger: two names, their alignment, the whole table, the runners-up and the scoring.
struct AlignmentPanel {
  explicit AlignmentPanel(Scheduler& scheduler) : corrector_(scheduler) {}

  /// Returns the pair of sounds whose grid cell the user asks to see.
  std::optional<std::pair<Sound, Sound>> draw_editor(Desk& desk, Comparison& comparison);
  void draw_side(Desk& desk, Comparison& comparison);

 private:
  void draw_runners_up(Desk& desk, const Comparison::Result& result);

  Corrector corrector_;
  size_t shown_ = 0;  // which of the ranked alignments is drawn
  int tab_ = 0;
};

}  // namespace onoma::ui
