#include "ui/panels/set_panel.h"

#include <algorithm>

#include "onoma/review/findings.h"
#include "onoma/text/strings.h"
#include "ui/file_commands.h"
#include "ui/fonts.h"
#include "ui/item_commands.h"
#include "ui/panels/project_panel.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/long_table.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

std::map<std::string, std::string> remarks_on(const std::pair<std::vector<NameSet>, Phonetics>& input,
                                              const Task& task) {
  std::vector<std::string> names;
  for (const NameSet& set : input.first)
    set.names.for_each([&](size_t, const KeptName& kept) { names.push_back(kept.name); });
  std::map<std::string, std::string> remarks;
  for (const Finding& finding : review(names, input.second, task)) {
    if (finding.kind == Finding::Kind::Offensive) {
      remarks[finding.name] = "Holds " + in_quotes(finding.with);
      continue;
    }
    const bool repeats = finding.kind == Finding::Kind::Duplicate;
    remarks.try_emplace(finding.name, repeats ? "Kept more than once" : "Close to " + finding.with);
    remarks.try_emplace(finding.with, repeats ? "Kept more than once" : "Close to " + finding.name);
  }
  return remarks;
}

}  // namespace

void SetPanel::draw_toolbar(Desk& desk, const NameSet& set) {
  const bool none = selection_.count() == 0;
  if (ImGui::Button(none ? "Copy all" : "Copy") || pressed(ImGuiMod_Ctrl | ImGuiKey_C)) {
    std::string names;
    set.names.for_each([&](size_t row, const KeptName& kept) {
      if (none || selection_.has(static_cast<uint32_t>(row))) names += kept.name + '\n';
    });
    copy_names(desk, names, none ? set.names.size() : selection_.count());
  }
  ImGui::SameLine();
  ImGui::BeginDisabled(none);
  if (ImGui::Button("Remove") || (!none && (pressed(ImGuiKey_Delete) || pressed(ImGuiKey_Backspace)))) {
    desk.document.edit("Remove " + counted(selection_.count(), "name"), [&](Project& project) {
      project.sets[desk.selection.index].names = set.names.without(selection_.rows());
    });
  }
  ImGui::EndDisabled();
  ImGui::SameLine();
  muted(none ? counted(set.names.size(), "name") : grouped(selection_.count()) + " selected");
}

void SetPanel::draw_editor(Desk& desk) {
  draw_item_title(desk, 0);
  const NameSet set = desk.project().sets[desk.selection.index];
  selection_.follow(set.names.size());
  if (set.names.empty())
    return empty_state("No names kept yet",
                       "Open a style, choose this set under \"Keep in\",\nand star the names that you like.");
  draw_toolbar(desk, set);

  const auto* remarks = remarks_.request({desk.project().sets, desk.project().phonetics}, remarks_on);
  job_notice(remarks_);
  if (!begin_long_table("names", 4, false)) return;
  ImGui::TableSetupColumn("Id", ImGuiTableColumnFlags_WidthFixed, px(50));
  ImGui::TableSetupColumn("Name", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("Style", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("Check", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableHeadersRow();
  {
    const UseFont font(kBodySize + 3);
    const ShownRows shown{set.names.size()};
    draw_long_rows(shown.size, selection_.take_keys(shown), [&](size_t row) {
      const KeptName& kept = set.names[row];
      selection_.draw_row(shown, row);
      muted(std::to_string(kept.id));
      ImGui::TableNextColumn();
      text(kept.name);
      ImGui::TableNextColumn();
      muted(kept.style);
      ImGui::TableNextColumn();
      if (remarks != nullptr && remarks->contains(kept.name)) text(remarks->at(kept.name), palette().trouble);
    });
  }
  ImGui::EndTable();
}

void SetPanel::draw_export(Desk& desk) {
  constexpr size_t kMostPreviewed = 60;
  const NameSet& set = desk.project().sets[desk.selection.index];

  field_label("Export as", "", px(80));
  if (begin_combo("##format", format().label, ImGui::GetContentRegionAvail().x)) {
    for (const FormatInfo& other : kFormats) {
      ImGui::PushID(other.name);
      const bool picked = list_row(other.label, &other == &format(), other.extension);
      ImGui::PopID();
      if (!picked) continue;
      format_ = static_cast<int>(other.format);
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
  }

  ImGui::PushStyleColor(ImGuiCol_ChildBg, palette().card);
  ImGui::BeginChild("preview", {0, -ImGui::GetFrameHeightWithSpacing()}, ImGuiChildFlags_AlwaysUseWindowPadding,
                    ImGuiWindowFlags_HorizontalScrollbar);
  caption("PREVIEW");
  std::string file = export_set(set, format().format, kMostPreviewed);
  if (constexpr std::string_view kMark = "\xEF\xBB\xBF"; file.starts_with(kMark)) file.erase(0, kMark.size());
  {
    const UseFont font(kSmallSize + 1);
    for (const auto line : split(file, "\r\n")) text(line);
  }
  if (set.names.size() > kMostPreviewed) muted("and " + grouped(set.names.size() - kMostPreviewed) + " more");
  ImGui::EndChild();
  ImGui::PopStyleColor();

  ImGui::BeginDisabled(set.names.empty());
  if (primary_button("Export…", -FLT_MIN)) export_names(desk, set, format());
  ImGui::EndDisabled();
}

}  // namespace onoma::ui
