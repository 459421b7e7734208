#include "ui/drift/history_commands.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/compile/drift_plan.h"
#include "onoma/project/edits.h"
#include "onoma/project/references.h"
#include "ui/file_commands.h"
#include "ui/item_commands.h"
#include "ui/style/style_draft.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

/// All of a word list, or a good many of a style's.
Entries all_followed(const Project& project, const SoundHistory& history, const Task& task) {
  constexpr size_t kFromAStyle = 500;
  const bool is_list = resolve(project, history.follows, "").list != nullptr;
  return followed_names(project, history, is_list ? std::numeric_limits<size_t>::max() : kFromAStyle, task);
}

void save_as_list(Desk& desk, const SoundHistory& history) {
  desk.queue.add("Saving the drifted names", [&desk, project = desk.project(), history](const Task& task) {
    const DriftPlan plan(project, history, history.follows);
    const WordList list{.name = late_name(project, history),
                        .note = fmt::format("Names after the history {}.", in_quotes(history.name)),
                        .entries = plan.late_names(read_faultless_laws({history.name, *history.laws}, plan.medium()),
                                                   all_followed(project, history, task), task)};
    return
        [&desk, list] { add_item(desk, "Save drift as a list", [&](Project& edited) { return add(edited, list); }); };
  });
}

void export_table(Desk& desk, const SoundHistory& history) {
  export_file(desk, "the table of eras", history.name, ".csv", [project = desk.project(), history] {
    const DriftPlan plan(project, history, history.follows);
    const std::vector<Era> eras = read_faultless_laws({history.name, *history.laws}, plan.medium());
    return write_stages(eras, plan.follow(eras, plan.read(names_in(all_followed(project, history, {})))));
  });
}

}  // namespace

void edit_history(Desk& desk, ItemId id, const std::string& label, const std::function<void(SoundHistory&)>& change) {
  desk.document.edit(label, [&](Project& project) {
    if (SoundHistory* history = find_item(project.histories, id)) change(*history);
  });
}

bool choose_source(const char* id, const char* none, const Project& project, std::string& source, float width) {
  std::vector<std::string> choices{none};
  for (const Style& style : project.styles) choices.push_back(style.name);
  for (const WordList& list : project.lists) choices.push_back(reference_to(project, list));
  const auto chosen = combo(
      id, source.empty() ? none : source, choices.size(),
      [&](size_t index) -> const std::string& { return choices[index]; }, width);
  if (chosen) source = *chosen == 0 ? "" : choices[*chosen];
  return chosen.has_value();
}

void draw_history_uses(Desk& desk, const SoundHistory& history) {
  ImGui::BeginDisabled(history.follows.empty());
  if (ImGui::Button("Make a daughter style")) add_style(desk, daughter_for(desk.project(), history));
  ImGui::EndDisabled();
  tip("A style whose names are those that you follow, after this history. It keeps up as you edit either.");
  ImGui::BeginDisabled(history.follows.empty() && split(history.names, ",").empty());
  if (ImGui::Button("Save as a list")) save_as_list(desk, history);
  tip("Add the names of the last era to the project, with their weights and tags");
  ImGui::SameLine();
  if (ImGui::Button("Export the table…")) export_table(desk, history);
  tip("A spreadsheet of each name in every era: all of a list, or 500 of a style");
  ImGui::EndDisabled();
}

void draw_daughter_editor(Desk& desk) {
  constexpr float kLabelWidth = 100;
  draw_item_title(desk, 0);
  StyleDraft draft(desk);
  auto& settings = std::get<DaughterSettings>(draft.style.method);
  const Project project = desk.project();
  paragraph("The names of another style, or of a word list, as a history of sound laws leaves them.", palette().muted);
  field_label("Parent", "The style or word list whose names are changed", px(kLabelWidth));
  draft.commit(choose_source("##parent", "None", project, settings.parent, px(240)), "Change the parent");
  field_label("History", "The laws that change them", px(kLabelWidth));
  if (const auto chosen = name_combo("##history", settings.history, project.histories, px(240))) {
    settings.history = project.histories[*chosen].name;
    draft.commit(true, "Change the history");
  }
  if (const SoundHistory* history = find_named(project.histories, settings.history)) {
    ImGui::SameLine();
    if (ImGui::Button("Edit its laws")) desk.selection = {id_of(*history)};
  }
  field_label("Names", "How many of the parent's names are changed. This style draws from those.", px(kLabelWidth));
  if (count_field("##names", "1", settings.names, DaughterSettings::kMostNames, px(100))) {
    settings.names = std::max(settings.names, 1);
    draft.commit(true, "Change the number of names");
  }
}

}  // namespace onoma::ui
