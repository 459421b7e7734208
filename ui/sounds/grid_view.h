#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <imgui.h>

#include "onoma/phonetics/grid.h"

namespace onoma::ui {

/// A grid's values, with its sounds grouped by class, and then the gap marks.
struct GridPicture {
  explicit GridPicture(const Grid& grid);

  size_t size() const { return sounds.size(); }
  std::optional<size_t> index_of(const Sound& sound) const;

  Sounds sounds;
  std::vector<Points> values;    ///< by row, then by column
  std::vector<Points> defaults;  ///< the default grid's
};

struct GridCell {
  size_t row;
  size_t column;

  bool operator==(const GridCell&) const = default;
};

/// The heatmap, with its labels and legend.
struct GridView {
  struct Marks {
    std::span<const GridCell> used;  ///< by the alignment
    std::optional<GridCell> selected;
    int brush = 1;  ///< cells across
  };
  struct Pointer {
    std::optional<GridCell> cell;
    bool down = false;
  };

  Pointer draw(const GridPicture& picture, const Marks& marks);
  void draw_legend(float width) const;
  std::string label_of(const Sound& sound) const;

  bool ascii = false;
  bool difference = false;
  float zoom = 1;  ///< 1 fits the whole grid
  std::optional<GridCell> reveal;

 private:
  ImU32 colour_of(Points value, Points usual) const;
  void draw_labels(const GridPicture& picture, ImVec2 origin, float cell, std::optional<GridCell> hovered) const;
};

/// The cells under a square brush.
std::vector<GridCell> cells_around(GridCell centre, int brush, size_t size);

}  // namespace onoma::ui
