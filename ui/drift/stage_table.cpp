#include "ui/drift/stage_table.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "onoma/base/strings.h"
#include "ui/fonts.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

void draw_stage(const Stage& stage, bool is_first) {
  ImGui::BeginGroup();
  text(stage.name, !stage.changes.empty() || is_first ? palette().text : palette().muted);
  const UseFont font(kSmallSize, Weight::Phonetic);
  for (size_t at = 0; at < stage.sounds.size(); ++at) {
    text(stage.sounds[at].kind == Sound::Kind::Break ? " " : stage.sounds[at].symbol,
         stage.is_new[at] ? palette().accent : palette().muted);
    ImGui::SameLine(0, px(2));
  }
  text("");
  ImGui::EndGroup();
  tip(join(stage.causes(), "\n"));
}

}  // namespace

void draw_stage_table(std::span<const Era> eras, std::span<const std::vector<Stage>> rows) {
  const std::vector<std::string> titles = stage_names(eras);
  const float room = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize - px(8);
  if (!ImGui::BeginTable(
          "stages", static_cast<int>(titles.size()),
          ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX))
    return;
  ImGui::TableSetupScrollFreeze(1, 1);
  const float width =
      std::max(std::floor(room / static_cast<float>(titles.size())) - 2 * ImGui::GetStyle().CellPadding.x, px(120));
  for (size_t era = 0; era < titles.size(); ++era) ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, width);
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  for (const std::string& title : titles) {
    ImGui::TableNextColumn();
    muted(title);
  }
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for_each_row_in_view(rows.size(), [&](size_t row) {
    ImGui::TableNextRow();
    for (size_t era = 0; era < titles.size(); ++era) {
      if (ImGui::TableNextColumn()) draw_stage(rows[row][era], era == 0);
    }
  });
  ImGui::PopStyleVar();
  ImGui::EndTable();
}

}  // namespace onoma::ui
