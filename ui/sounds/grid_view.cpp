#include "ui/sounds/grid_view.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <imgui_internal.h>

#include "ui/fonts.h"
#include "ui/theme.h"
#include "ui/widgets/sound_widgets.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

constexpr double kLowestShown = -0.35;
constexpr double kWidestDifference = 0.8;

ImVec2 margin() { return {px(92), px(30)}; }

bool is_gap(const Sound& label) { return place_of_gap_mark(label.symbol).has_value(); }

std::string_view group_of(const Sound& label) { return is_gap(label) ? "added" : class_of(label); }

}  // namespace

GridPicture::GridPicture(const Grid& grid) : sounds(grid.inventory()) {
  std::ranges::stable_sort(sounds, {}, [](const Sound& sound) {
    const auto group = std::ranges::find(sound_classes(), class_of(sound)) - sound_classes().begin();
    return sound.kind == Sound::Kind::Vowel ? std::tuple(group, sound.from.backness, sound.from.height)
                                            : std::tuple(group, sound.place, sound.voiced ? 1.0F : 0.0F);
  });
  if (!sounds.empty()) sounds.insert(sounds.end(), gap_marks().begin(), gap_marks().end());
  const Grid usual;
  for (const Sound& from : sounds) {
    for (const Sound& to : sounds) {
      values.push_back(grid.value(from, to));
      defaults.push_back(usual.value(from, to));
    }
  }
}

std::optional<size_t> GridPicture::index_of(const Sound& sound) const {
  const auto found = std::ranges::find(sounds, sound);
  return found != sounds.end() ? std::optional<size_t>(found - sounds.begin()) : std::nullopt;
}

std::vector<GridCell> cells_around(GridCell centre, int brush, size_t size) {
  const auto reach = static_cast<size_t>(brush);
  const auto first = [&](size_t middle) { return middle - std::min(middle, (reach - 1) / 2); };
  std::vector<GridCell> cells;
  for (size_t row = first(centre.row); row <= std::min(centre.row + reach / 2, size - 1); ++row) {
    for (size_t column = first(centre.column); column <= std::min(centre.column + reach / 2, size - 1); ++column)
      cells.push_back({row, column});
  }
  return cells;
}

std::string GridView::label_of(const Sound& sound) const {
  const EnglishSound* english = ascii ? find_english(sound.symbol) : nullptr;
  return english != nullptr ? std::string(english->ascii.substr(0, english->ascii.find('('))) : sound.symbol;
}

ImU32 GridView::colour_of(Points value, Points usual) const {
  return difference ? difference_colour(to_score(value - usual) / kWidestDifference)
                    : heat_colour((to_score(value) - kLowestShown) / (1 - kLowestShown));
}

void GridView::draw_legend(float width) const {
  constexpr int kSteps = 32;
  const UseFont font(kSmallSize);
  const double lowest = difference ? -kWidestDifference : kLowestShown;
  const double highest = difference ? kWidestDifference : 1;
  ImGui::AlignTextToFramePadding();
  muted(fmt::format("{:g}", lowest));
  ImGui::SameLine(0, px(4));
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  const ImVec2 start = ImGui::GetItemRectMin() + ImVec2(0, px(9));
  for (int step = 0; step < kSteps; ++step) {
    const ImVec2 min = start + ImVec2(width * static_cast<float>(step) / kSteps, 0);
    ImGui::GetWindowDrawList()->AddRectFilled(
        min, min + ImVec2(width / kSteps + 1, px(10)),
        colour_of(to_points(lowest + (highest - lowest) * step / (kSteps - 1)), 0));
  }
  ImGui::SameLine(0, px(4));
  muted(fmt::format("{:g}", highest));
}

void GridView::draw_labels(const GridPicture& picture, ImVec2 origin, float cell,
                           std::optional<GridCell> hovered) const {
  // Labels stay at the window's edges while the cells scroll under them.
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const ImVec2 window = ImGui::GetWindowPos();
  const ImVec2 edge = window + margin();
  const ImVec2 far = window + ImGui::GetWindowSize();
  canvas.AddRectFilled(window, {edge.x, far.y}, palette().canvas);
  canvas.AddRectFilled(window, {far.x, edge.y}, palette().canvas);
  const UseFont font(std::floor(std::clamp(cell / px(1) + 1, 11.0F, kBodySize)), Weight::Phonetic);
  const bool staggered = cell < px(22);
  for (size_t index = 0; index < picture.size(); ++index) {
    const std::string label = label_of(picture.sounds[index]);
    const ImVec2 at = origin + ImVec2(cell, cell) * static_cast<float>(index);
    const float top = edge.y - px(staggered && index % 2 == 1 ? 29 : 16);
    if (at.x >= edge.x - 1)
      draw_centred(label, {at.x, top}, {at.x + cell, top + px(14)},
                   hovered && hovered->column == index ? palette().accent : palette().text);
    if (at.y < edge.y - 1) continue;
    draw_centred(label, {edge.x - px(28), at.y}, {edge.x, at.y + cell},
                 hovered && hovered->row == index ? palette().accent : palette().text);
    const std::string_view group = group_of(picture.sounds[index]);
    if (index > 0 && group == group_of(picture.sounds[index - 1])) continue;
    const UseFont small(kSmallSize - 1);
    canvas.AddLine({window.x, at.y}, {edge.x - px(30), at.y}, palette().line);
    draw_fitted(group, {window.x, at.y}, {edge.x - px(24), at.y + px(16)}, palette().muted);
  }
  const UseFont small(kSmallSize - 1);
  draw_fitted("from ↓  to →", window, edge, palette().muted);
}

GridView::Pointer GridView::draw(const GridPicture& picture, const Marks& marks) {
  const size_t size = picture.size();
  const ImVec2 room = ImGui::GetContentRegionAvail() - margin();
  const float cell = std::floor(
      std::clamp(std::min(room.x, room.y) / static_cast<float>(std::max<size_t>(size, 1)), px(6), px(48)) * zoom);
  ImGui::BeginChild("heatmap", {}, ImGuiChildFlags_None, ImGuiWindowFlags_HorizontalScrollbar);
  const ImVec2 origin = ImGui::GetCursorScreenPos() + margin();
  const float side = cell * static_cast<float>(size);
  ImGui::InvisibleButton("cells", margin() + ImVec2(side, side));
  const auto corner = [&](GridCell at) {
    return origin + ImVec2(static_cast<float>(at.column), static_cast<float>(at.row)) * cell;
  };
  if (const auto wanted = std::exchange(reveal, std::nullopt)) {
    ImGui::SetScrollFromPosX(corner(*wanted).x - ImGui::GetWindowPos().x);
    ImGui::SetScrollFromPosY(corner(*wanted).y - ImGui::GetWindowPos().y);
  }

  Pointer pointer{.down = ImGui::IsItemActive()};
  const ImRect visible(ImGui::GetWindowPos() + margin(),
                       ImMin(origin + ImVec2(side, side), ImGui::GetWindowPos() + ImGui::GetWindowSize()));
  const auto cell_at = [&](ImVec2 point) {
    return GridCell{static_cast<size_t>((point.y - origin.y) / cell), static_cast<size_t>((point.x - origin.x) / cell)};
  };
  if (ImGui::IsItemHovered() && visible.Contains(ImGui::GetMousePos())) pointer.cell = cell_at(ImGui::GetMousePos());

  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const GridCell first = cell_at(visible.Min);
  const GridCell last = cell_at(visible.Max);
  for (size_t row = first.row; row < std::min(last.row + 1, size); ++row) {
    for (size_t column = first.column; column < std::min(last.column + 1, size); ++column) {
      const Points value = picture.values[row * size + column];
      const Points usual = picture.defaults[row * size + column];
      if (is_gap(picture.sounds[row]) && is_gap(picture.sounds[column])) continue;
      const ImVec2 min = corner({row, column});
      canvas.AddRectFilled(min, min + ImVec2(cell, cell), colour_of(value, usual));
      if (cell < px(32)) continue;
      const UseFont font(kSmallSize - 2);
      draw_centred(fmt::format("{:.2g}", to_score(difference ? value - usual : value)), min, min + ImVec2(cell, cell),
                   ink_on(colour_of(value, usual)));
    }
  }
  for (size_t index = 1; index < size; ++index) {
    if (group_of(picture.sounds[index]) == group_of(picture.sounds[index - 1])) continue;
    canvas.AddRectFilled(corner({index, 0}), corner({index, size}) + ImVec2(0, 1), palette().canvas);
    canvas.AddRectFilled(corner({0, index}), corner({size, index}) + ImVec2(1, 0), palette().canvas);
  }
  const auto outline = [&](GridCell from, GridCell to, ImU32 colour) {
    canvas.AddRect(corner(from), corner({to.row + 1, to.column + 1}), IM_COL32_BLACK, 0, ImDrawFlags_None, px(3));
    canvas.AddRect(corner(from), corner({to.row + 1, to.column + 1}), colour, 0, ImDrawFlags_None, px(1.6F));
  };
  for (const GridCell used : marks.used) outline(used, used, IM_COL32_WHITE);
  if (marks.selected) outline(*marks.selected, *marks.selected, IM_COL32(255, 140, 60, 255));
  if (pointer.cell) {
    const std::vector<GridCell> under = cells_around(*pointer.cell, marks.brush, size);
    outline(under.front(), under.back(), IM_COL32(255, 140, 60, 255));
    const Sound& from = picture.sounds[pointer.cell->row];
    const Sound& to = picture.sounds[pointer.cell->column];
    const size_t at = pointer.cell->row * size + pointer.cell->column;
    const std::string usual =
        picture.values[at] != picture.defaults[at] ? " (usually " + score_text(picture.defaults[at]) + ")" : "";
    if (!pointer.down && !(is_gap(from) && is_gap(to)))
      show_tip(fmt::format("{0} → {1}:  {2}{3}\n{0}  {4}\n{1}  {5}", label_of(from), label_of(to),
                           score_text(picture.values[at]), usual, explain(from), explain(to)));
  }
  draw_labels(picture, origin, cell, pointer.cell);
  ImGui::EndChild();
  return pointer;
}

}  // namespace onoma::ui
