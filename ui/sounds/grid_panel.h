#pragma once

#include <optional>
#include <span>
#include <utility>

#include "ui/sounds/comparison.h"
#include "ui/sounds/grid_view.h"
#include "ui/style/evolve/grid_trial.h"

namespace onoma::ui {

/// The painted grid and, at its right, its tools and a live alignment.
struct GridPanel {
  explicit GridPanel(Scheduler& scheduler) : picture_(scheduler), trial_(scheduler) {}

  void draw_editor(Desk& desk, Comparison& comparison);
  void draw_side(Desk& desk, Comparison& comparison);

  /// Selects a cell, adding its sounds to the project if need be.
  void show_cell(Desk& desk, const std::pair<Sound, Sound>& cell);

 private:
  enum class Brush : uint8_t { Paint, Pick, Restore };

  void draw_view_bar();
  void use_tool(Desk& desk, const GridPicture& picture, const GridView::Pointer& pointer);

  /// Sets the cells to `value`, or back to their usual values if there is none.
  void paint(Desk& desk, const GridPicture& picture, std::span<const GridCell> cells, std::optional<Points> value,
             const std::string& label) const;

  void draw_brush();
  void draw_selected_cell(Desk& desk, const GridPicture& picture);
  void draw_fill(Desk& desk, const GridPicture& picture);
  std::optional<GridCell> selected_in(const GridPicture& picture) const;

  GridView view_;
  Brush tool_ = Brush::Paint;
  Points value_ = 800'000;
  int brush_ = 1;
  bool mirror_ = true;
  std::optional<GridCell> last_painted_;
  std::optional<std::pair<Sound, Sound>> selected_;
  bool reveal_selected_ = false;
  std::array<std::string_view, 2> block_{"stop", "fricative"};
  Job<Grid, GridPicture> picture_;
  GridTrial trial_;
};

}  // namespace onoma::ui
