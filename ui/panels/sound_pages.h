#pragma once

#include "ui/panels/alignment_panel.h"
#include "ui/panels/drift_panel.h"
#include "ui/panels/grid_panel.h"
#include "ui/panels/spelling_panel.h"

namespace onoma::ui {

/// The pages under Sounds.
struct SoundPages {
  explicit SoundPages(Pulse& pulse) : comparison_(pulse), grid_(pulse), spelling_(pulse), drift_(pulse) {}

  void draw_editor(Desk& desk, Tool tool) {
    if (tool == Tool::Drift) return drift_.draw_editor(desk);
    if (tool == Tool::Grid) return grid_.draw_editor(desk, comparison_);
    if (tool == Tool::Spelling) return spelling_.draw_editor(desk);
    if (const auto cell = alignment_.draw_editor(desk, comparison_)) grid_.show_cell(desk, *cell);
  }

  void draw_side(Desk& desk, Tool tool) {
    if (tool == Tool::Drift) return drift_.draw_side(desk);
    if (tool == Tool::Grid) return grid_.draw_side(desk, comparison_);
    tool == Tool::Spelling ? spelling_.draw_side(desk) : alignment_.draw_side(desk, comparison_);
  }

 private:
  Comparison comparison_;
  GridPanel grid_;
  AlignmentPanel alignment_;
  SpellingPanel spelling_;
  DriftPanel drift_;
};

}  // namespace onoma::ui
