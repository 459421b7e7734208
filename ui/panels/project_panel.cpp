#include "ui/panels/project_panel.h"

#include "onoma/text/strings.h"
#include "ui/file_commands.h"
#include "ui/fonts.h"
#include "ui/item_commands.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

std::string detail_of(const Style& style) {
  return std::string(std::holds_alternative<MarkovSettings>(style.method) ? "" : style.method_name());
}
std::string detail_of(const WordList& list) { return grouped(list.entries.size()); }
std::string detail_of(const NameSet& set) { return grouped(set.names.size()); }

void draw_heading(Desk& desk, std::optional<Kind> adds, const char* heading) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetStyle().FramePadding.x);
  ImGui::AlignTextToFramePadding();
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  caption(heading);
  if (!adds) return ImGui::PopStyleVar();
  const Kind kind = *adds;
  align_right(button_width("+"));
  const bool adding = quiet_button("+");
  ImGui::PopStyleVar();
  tip("Add a " + noun_for(kind));
  if (adding) kind == Kind::Set ? add_item(desk, kind) : ImGui::OpenPopup("add");
  if (!ImGui::BeginPopup("add")) return;
  if (ImGui::MenuItem(kind == Kind::List ? "Start an empty list" : "Learn from a word list")) add_item(desk, kind);
  if (kind == Kind::Style) {
    if (ImGui::MenuItem("Write a grammar")) add_blank_grammar(desk);
    if (ImGui::MenuItem("Invent a language")) add_invented_language(desk);
    if (ImGui::MenuItem("Evolve a name")) add_evolve_style(desk);
    if (ImGui::MenuItem("From a RinkWorks pattern…")) ask_for_pattern(desk);
  }
  if (ImGui::MenuItem("Import a file…", "Ctrl+I")) choose_import(desk);
  ImGui::EndPopup();
}

void draw_item_menu(Desk& desk, Selection item) {
  if (!ImGui::BeginPopupContextItem("menu")) return;
  if (ImGui::MenuItem("Rename", "F2")) {
    desk.selection = item;
    desk.rename_selection = true;
  }
  if (ImGui::MenuItem("Duplicate", "Ctrl+D")) duplicate_item(desk, item);
  if (ImGui::MenuItem("Delete")) delete_item(desk, item);
  ImGui::EndPopup();
}

template <class Item>
void draw_section(Desk& desk, Kind kind, const char* heading, const std::vector<Item>& items) {
  ImGui::PushID(heading);
  draw_heading(desk, kind, heading);
  for (size_t index = 0; index < items.size(); ++index) {
    const Selection item{kind, index};
    ImGui::PushID(static_cast<int>(index));
    if (list_row(items[index].name, desk.selection == item, detail_of(items[index]))) desk.selection = item;
    draw_item_menu(desk, item);
    ImGui::PopID();
  }
  ImGui::Dummy({0, 0});
  ImGui::PopID();
}

}  // namespace

void draw_project_panel(Desk& desk) {
  const Project project = desk.project();
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(4));
  draw_section(desk, Kind::Style, "STYLES", project.styles);
  draw_section(desk, Kind::List, "WORD LISTS", project.lists);
  draw_section(desk, Kind::Set, "NAME SETS", project.sets);
  draw_heading(desk, std::nullopt, "SOUNDS");
  for (const auto& [tool, name] : {std::pair(Tool::Grid, "Grid"),
                                   {Tool::Alignment, "Alignment"},
                                   {Tool::Spelling, "Spelling"},
                                   {Tool::Drift, "Drift"}}) {
    ImGui::PushID(name);
    if (list_row(name, desk.selection.tool == tool)) desk.selection.tool = tool;
    ImGui::PopID();
  }

  ImGui::PopStyleVar();
}

void draw_item_title(Desk& desk, float spare) {
  const Selection item = desk.selection;
  const std::string name =
      visit_items(desk.project(), item.kind, [&](const auto& items) { return items[item.index].name; });
  const UseFont font(kTitleSize, Weight::Strong);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, IM_COL32_BLACK_TRANS);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(2)});
  if (std::exchange(desk.rename_selection, false)) ImGui::SetKeyboardFocusHere();
  const auto typed = committing_field("##title", name, std::max(ImGui::GetContentRegionAvail().x - spare, px(60)));
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  tip("Click to rename");
  if (typed) rename_item(desk, item, *typed);
}

}  // namespace onoma::ui
