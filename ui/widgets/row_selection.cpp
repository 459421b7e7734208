#include "ui/widgets/row_selection.h"

#include <algorithm>
#include <cassert>

#include <imgui.h>

#include "ui/theme.h"
#include "ui/widgets/controls.h"

namespace onoma::ui {

void RowSelection::follow(size_t rows) {
  if (rows == selected_.size()) return;
  selected_.resize(rows);
  clear();
}

void RowSelection::clear() {
  std::ranges::fill(selected_, 0);
  count_ = 0;
  anchor_ = 0;
  cursor_.reset();
}

std::vector<uint32_t> RowSelection::rows() const {
  std::vector<uint32_t> rows;
  rows.reserve(count_);
  for (uint32_t row = 0; rows.size() < count_; ++row) {
    if (has(row)) rows.push_back(row);
  }
  return rows;
}

void RowSelection::set(uint32_t row, bool selected) {
  assert(row < selected_.size());
  count_ = count_ - selected_[row] + (selected ? 1 : 0);
  selected_[row] = selected ? 1 : 0;
}

void RowSelection::select_to(const ShownRows& shown, size_t place, bool from_anchor, bool keep_others) {
  assert(place < shown.size);
  const size_t anchor = from_anchor ? std::min(anchor_, shown.size - 1) : place;
  const bool selecting = from_anchor || !keep_others || !has(shown[place]);
  if (!keep_others) clear();
  for (size_t at = std::min(anchor, place); at <= std::max(anchor, place); ++at) set(shown[at], selecting);
  anchor_ = anchor;
  cursor_ = place;
  cursor_row_ = shown[place];
}

size_t RowSelection::select(const ShownRows& shown, size_t place) {
  select_to(shown, place, false, false);
  return place;
}

std::optional<size_t> RowSelection::step(const ShownRows& shown) {
  if (shown.size == 0) return std::nullopt;
  return select(shown, std::min(cursor_ ? *cursor_ + 1 : 0, shown.size - 1));
}

std::optional<size_t> RowSelection::keep_shown(const ShownRows& shown) {
  if (count_ == 0) return std::nullopt;
  const std::vector<uint8_t> was_selected = selected_;
  const size_t old_place = cursor_.value_or(0);
  clear();
  for (size_t place = 0; place < shown.size; ++place) {
    set(shown[place], was_selected[shown[place]] != 0);
    if (shown[place] != cursor_row_) continue;
    cursor_ = place;
    anchor_ = place;
  }
  if (count_ == 0 && shown.size > 0) return select(shown, std::min(old_place, shown.size - 1));
  return cursor_ != old_place ? cursor_ : std::nullopt;
}

void RowSelection::draw_row(const ShownRows& shown, size_t place) {
  const bool selected = has(shown[place]);
  ImGui::PushStyleColor(ImGuiCol_HeaderHovered, selected ? palette().accent_wash : palette().control);
  const float left = ImGui::GetCursorPosX();
  if (ImGui::Selectable("##row", selected, ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowOverlap)) {
    select_to(shown, place, ImGui::GetIO().KeyShift, ImGui::GetIO().KeyCtrl);
  }
  ImGui::PopStyleColor();
  ImGui::SameLine();
  ImGui::SetCursorPosX(left);
}

std::optional<size_t> RowSelection::take_keys(const ShownRows& shown) {
  if (shown.size == 0) return std::nullopt;
  if (pressed(ImGuiKey_Escape)) {
    const auto place = cursor_;  // from which the keys go on
    clear();
    cursor_ = place;
  }
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_A)) {
    anchor_ = 0;
    select_to(shown, shown.size - 1, true, false);
  }
  const bool shift = ImGui::GetIO().KeyShift;
  const auto moved = [&](ImGuiKey key) { return pressed(key | (shift ? int{ImGuiMod_Shift} : 0), true); };
  std::optional<size_t> place;
  if (moved(ImGuiKey_DownArrow)) place = cursor_ ? *cursor_ + 1 : 0;
  if (moved(ImGuiKey_UpArrow)) place = std::max<size_t>(cursor_.value_or(0), 1) - 1;
  if (moved(ImGuiKey_Home)) place = 0;
  if (moved(ImGuiKey_End)) place = shown.size;
  if (!place) return std::nullopt;
  select_to(shown, std::min(*place, shown.size - 1), shift, false);
  return cursor_;
}

}  // namespace onoma::ui
