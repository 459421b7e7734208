#include "ui/project/project_panel.h"

#include "onoma/base/strings.h"
#include "onoma/project/file/project_file.h"
#include "ui/file_commands.h"
#include "ui/fonts.h"
#include "ui/item_commands.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

/// Longer sections start folded, so that the whole pane fits a small screen.
constexpr size_t kMostShownAtFirst = 6;

std::string detail_of(const Style& style) {
  return std::string(traits_of(style.method).learns ? "" : traits_of(style.method).key);
}
std::string detail_of(const WordList& list) { return grouped(list.entries.size()); }
std::string detail_of(const SoundHistory& /*history*/) { return {}; }
std::string detail_of(const NameSet& set) { return grouped(set.names.size()); }

/// In the order in which they first appear, with the styles in no group last.
std::vector<std::string> groups_of(const std::vector<Style>& styles) {
  std::vector<std::string> groups;
  for (const Style& style : styles) {
    if (!style.group.empty() && std::ranges::count(groups, style.group) == 0) groups.push_back(style.group);
  }
  groups.emplace_back();
  return groups;
}

void draw_template_menus(Desk& desk) {
  static const Project starter = starter_project();
  ImGui::Separator();
  caption("FROM A TEMPLATE");
  for (const std::string& group : groups_of(starter.styles)) {
    if (group.empty() || !ImGui::BeginMenu(group.c_str())) continue;
    for (const Style& style : starter.styles) {
      if (style.group == group && ImGui::MenuItem(style.name.c_str())) add_template(desk, starter, style.name);
    }
    ImGui::EndMenu();
  }
}

void draw_add_button(Desk& desk, Kind kind) {
  ImGui::PushID(static_cast<int>(kind));
  ImGui::SameLine(0, 0);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  const bool adding = quiet_button("+");
  ImGui::PopStyleVar();
  tip("New " + noun_for(kind));
  const bool has_choices = kind == Kind::Style || kind == Kind::List;
  if (adding && !has_choices) add_blank_item(desk, kind);
  if (adding && has_choices) ImGui::OpenPopup("add");
  if (ImGui::BeginPopup("add")) {
    if (ImGui::MenuItem(kind == Kind::List ? "Start an empty list" : "Learn from a word list"))
      add_blank_item(desk, kind);
    if (kind == Kind::Style) {
      if (ImGui::MenuItem("Write a grammar")) add_blank_grammar(desk);
      if (ImGui::MenuItem("Invent a language")) add_invented_language(desk);
      if (ImGui::MenuItem("Evolve a name")) add_evolve_style(desk);
      if (ImGui::MenuItem("From a RinkWorks pattern…")) ask_for_pattern(desk);
    }
    if (ImGui::MenuItem("Import a file…", "Ctrl+I")) choose_import(desk);
    if (kind == Kind::Style) draw_template_menus(desk);
    ImGui::EndPopup();
  }
  ImGui::PopID();
}

void draw_item_menu(Desk& desk, ItemId id) {
  if (!ImGui::BeginPopupContextItem("menu")) return;
  const Place item = locate(desk.project(), id).value();
  if (ImGui::MenuItem("Rename", "F2")) {
    desk.selection = {id};
    desk.rename_selection = true;
  }
  if (item.kind == Kind::Style && ImGui::MenuItem("Put in a group…"))
    ask_for_group(desk, desk.project().styles[item.index]);
  if (ImGui::MenuItem(item.kind == Kind::Set ? "Duplicate its recipe" : "Duplicate", "Ctrl+D"))
    duplicate_item(desk, item);
  if (ImGui::MenuItem("Delete")) delete_item(desk, item);
  ImGui::EndPopup();
}

template <class Item>
void draw_item(Desk& desk, const Item& shown, bool revealing) {
  const Selection item{id_of(shown)};
  ImGui::PushID(static_cast<int>(item.item));
  const bool selected = desk.selection == item;
  if (list_row(shown.name, selected, detail_of(shown))) desk.selection = item;
  if (selected && revealing && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
  draw_item_menu(desk, item.item);
  ImGui::PopID();
}

void draw_tools(Desk& desk, std::initializer_list<std::pair<Tool, const char*>> tools) {
  for (const auto& [tool, name] : tools) {
    ImGui::PushID(name);
    if (list_row(name, desk.selection.tool == tool)) desk.selection.tool = tool;
    ImGui::PopID();
  }
}

}  // namespace

bool& ProjectPanel::is_open(const std::string& key, bool holds_selection, bool open_at_first) {
  bool& open = open_.try_emplace(key, open_at_first).first->second;
  open |= holds_selection && revealing_;
  return open;
}

bool ProjectPanel::draw_heading(const char* heading, bool holds_selection, bool open_at_first) {
  bool& open = is_open(heading, holds_selection, open_at_first);
  const ImVec2 size(std::max(ImGui::GetContentRegionAvail().x - button_width("+"), 1.0F), ImGui::GetFrameHeight());
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(2));
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  if (ImGui::InvisibleButton(heading, size)) open = !open;
  ImGui::PopStyleVar();
  const UseFont font(kSmallSize, Weight::Strong);
  const ImU32 colour = ImGui::IsItemHovered() ? palette().text : palette().muted;
  const ImVec2 min = ImGui::GetItemRectMin() + ImVec2(ImGui::GetStyle().FramePadding.x, 0);
  draw_fitted(heading, min, ImGui::GetItemRectMax(), colour);
  if (!open || ImGui::IsItemHovered())
    draw_fitted(open ? "▾" : "▸", min + ImVec2(width_of(heading) + px(12), 0), ImGui::GetItemRectMax(), colour);
  return open;
}

void ProjectPanel::draw_styles(Desk& desk, const Project& project) {
  const Style* selected = desk.selection.tool ? nullptr : find_item(project.styles, desk.selection.item);
  for (const std::string& group : groups_of(project.styles)) {
    const bool holds_selection = selected != nullptr && selected->group == group;
    if (!group.empty()) {
      bool& open = is_open("group " + group, holds_selection, project.styles.size() <= 2 * kMostShownAtFirst);
      ImGui::PushID(group.c_str());
      const auto count = static_cast<size_t>(std::ranges::count(project.styles, group, &Style::group));
      if (list_row((open ? "▾ " : "▸ ") + group, false, open ? "" : grouped(count))) open = !open;
      ImGui::PopID();
      if (!open) continue;
      ImGui::Indent(px(12));
    }
    for (const Style& style : project.styles) {
      if (style.group == group) draw_item(desk, style, revealing_);
    }
    if (!group.empty()) ImGui::Unindent(px(12));
  }
}

void ProjectPanel::draw(Desk& desk) {
  const Project project = desk.project();
  revealing_ = std::exchange(followed_, desk.selection) != desk.selection;
  const auto section = [&](const char* heading, Kind kind, bool open_at_first) {
    const bool open = draw_heading(heading, !desk.selection.tool && desk.selects(kind), open_at_first);
    draw_add_button(desk, kind);
    return open;
  };
  const auto draw_all = [&](const auto& items) {
    for (const auto& item : items) draw_item(desk, item, revealing_);
  };

  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(3));
  if (section("STYLES", Kind::Style, true)) draw_styles(desk, project);
  if (section("WORD LISTS", Kind::List, project.lists.size() <= kMostShownAtFirst)) draw_all(project.lists);
  if (section("NAME SETS", Kind::Set, true)) draw_all(project.sets);
  if (section("HISTORIES", Kind::History, true)) draw_all(project.histories);
  const bool checks = desk.selection.tool >= Tool::Screen;
  if (draw_heading("SOUNDS", desk.selection.tool && !checks, true))
    draw_tools(desk, {{Tool::Grid, "Grid"}, {Tool::Alignment, "Alignment"}, {Tool::Spelling, "Spelling"}});
  if (draw_heading("CHECKS", checks, true)) draw_tools(desk, {{Tool::Screen, "Screen"}, {Tool::Cultures, "Cultures"}});
  ImGui::PopStyleVar();
}

}  // namespace onoma::ui
