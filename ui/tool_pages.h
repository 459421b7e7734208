#pragma once

#include "ui/cultures/cultures_panel.h"
#include "ui/screen/screen_panel.h"
#include "ui/sounds/alignment_panel.h"
#include "ui/sounds/grid_panel.h"
#include "ui/sounds/spelling_panel.h"

namespace onoma::ui {

/// The pages that belong to the whole project, and not to one of its items.
struct ToolPages {
  explicit ToolPages(Scheduler& scheduler)
      : comparison_(scheduler),
        grid_(scheduler),
        alignment_(scheduler),
        spelling_(scheduler),
        screen_(scheduler),
        cultures_(scheduler) {}

  void draw_editor(Desk& desk, Tool tool) {
    if (tool == Tool::Grid) return grid_.draw_editor(desk, comparison_);
    if (tool == Tool::Spelling) return spelling_.draw_editor(desk);
    if (tool == Tool::Screen) return screen_.draw_editor(desk);
    if (tool == Tool::Cultures) return cultures_.draw_editor(desk);
    if (const auto cell = alignment_.draw_editor(desk, comparison_)) grid_.show_cell(desk, *cell);
  }

  void draw_side(Desk& desk, Tool tool) {
    if (tool == Tool::Grid) return grid_.draw_side(desk, comparison_);
    if (tool == Tool::Spelling) return spelling_.draw_side(desk);
    if (tool == Tool::Screen) return screen_.draw_side(desk);
    if (tool == Tool::Cultures) return cultures_.draw_side(desk);
    alignment_.draw_side(desk, comparison_);
  }

 private:
  Comparison comparison_;
  GridPanel grid_;
  AlignmentPanel alignment_;
  SpellingPanel spelling_;
  ScreenPanel screen_;
  CulturesPanel cultures_;
};

}  // namespace onoma::ui
