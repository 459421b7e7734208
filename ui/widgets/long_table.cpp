#include "ui/widgets/long_table.h"

#include <imgui.h>
#include <imgui_internal.h>

namespace onoma::ui {

bool begin_long_table(const char* id, int columns, bool sortable) {
  const ImGuiTableFlags sorting =
      sortable ? ImGuiTableFlags_Sortable | ImGuiTableFlags_Resizable | ImGuiTableFlags_NoBordersInBodyUntilResize
               : ImGuiTableFlags_None;
  if (!ImGui::BeginTable(id, columns,
                         ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX | sorting))
    return false;
  ImGui::TableSetupScrollFreeze(0, 1);
  return true;
}

void draw_long_rows(size_t rows, std::optional<size_t> reveal, const std::function<void(size_t)>& draw) {
  const float height = ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
  if (reveal) {
    const float top = static_cast<float>(*reveal) * height;
    ImGui::SetScrollY(ImClamp(ImGui::GetScrollY(), top + 2 * height - ImGui::GetWindowHeight(), top));
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows), height);
  while (clipper.Step()) {
    for (int place = clipper.DisplayStart; place < clipper.DisplayEnd; ++place) {
      ImGui::TableNextRow(ImGuiTableRowFlags_None, height);
      ImGui::TableNextColumn();
      ImGui::PushID(place);
      draw(static_cast<size_t>(place));
      ImGui::PopID();
    }
  }
}

}  // namespace onoma::ui
