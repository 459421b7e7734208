#include "ui/drift/drift_panel.h"

#include <cmath>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "ui/fonts.h"
#include "ui/item_commands.h"
#include "ui/sounds/comparison.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

constexpr size_t kMostShown = 500;
constexpr int kMostEras = 12;

void draw_stage(const Stage& stage, bool is_first) {
  ImGui::BeginGroup();
  text(stage.name, !stage.changes.empty() || is_first ? palette().text : palette().muted);
  const UseFont font(kSmallSize, Weight::Phonetic);
  for (size_t at = 0; at <= stage.sounds.size(); ++at) {
    bool changed = false;
    for (const Stage::Change& change : stage.changes) {
      if (change.at != at) continue;

      changed |= !change.to.empty();
      if (!change.to.empty()) continue;
      text(ContextRule::kNothing, palette().accent);
      ImGui::SameLine(0, px(3));
    }
    text(at < stage.sounds.size() ? stage.sounds[at].symbol : "", changed ? palette().accent : palette().muted);
    ImGui::SameLine(0, px(3));
  }
  ImGui::EndGroup();
  tip(join(stage.causes(), "\n"));
}

std::string era_name(size_t era) { return era == 0 ? "At first" : fmt::format("Era {}", era); }

/// One name has room for a row an era, with what changed it.
void draw_life(const std::vector<Stage>& stages) {
  if (!ImGui::BeginTable("life", 3, ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX))
    return;
  ImGui::TableSetupColumn("era", ImGuiTableColumnFlags_WidthFixed, px(64));
  for (size_t era = 0; era < stages.size(); ++era) {
    ImGui::TableNextColumn();
    muted(era_name(era));
    ImGui::TableNextColumn();
    {
      const UseFont font(kTitleSize);
      draw_stage(stages[era], era == 0);
    }
    ImGui::TableNextColumn();
    const UseFont font(kSmallSize + 1, Weight::Phonetic);
    paragraph(join(stages[era].causes(), "\n"), palette().muted);
  }
  ImGui::EndTable();
}

}  // namespace

DriftPanel::Input DriftPanel::input(const Project& project) const {
  const WordList* list = find_item(project.lists, list_);
  Input made{{project.phonetics, eras_, std::to_string(history_)}, list != nullptr ? list->entries : named_};
  if (!table_.empty()) made.plan.phonetics.language = table_;
  return made;
}

void DriftPanel::draw_settings(Desk& desk) {
  const WordList* list = find_item(desk.project().lists, list_);
  const std::string list_name = list != nullptr ? list->name : "or a word list";
  field_label("Follow", "A name as it is spelled, IPA between slashes, or a word list", px(60));
  if (const auto typed = committing_field("##name", list != nullptr ? "" : name_, px(170))) {
    take_name(desk, *typed, "Store a pronunciation", [this](Project&, const std::string& name) {
      name_ = name;
      named_ = Entries(std::vector<Entry>(name.empty() ? 0 : 1, Entry{name}));
      list_ = ItemId::None;
    });
  }
  ImGui::SameLine();
  if (const auto chosen = name_combo("##list", list_name, desk.project().lists, px(170)))
    list_ = id_of(desk.project().lists[*chosen]);
  field_label("Spelled", "The spelling table that reads and writes the names", px(60));
  const std::vector<Spelling> tables = desk.project().phonetics.all_spellings();
  const Phonetics phonetics = input(desk.project()).plan.phonetics;
  if (const auto chosen = name_combo("##table", phonetics.spelling_for(phonetics.language).name, tables, px(170)))
    table_ = tables[*chosen].name;
  ImGui::SameLine();
  float position = static_cast<float>(eras_ - 1) / (kMostEras - 1);
  if (slider("eras", {&position, 1}, std::max(ImGui::GetContentRegionAvail().x - px(70), px(40))))
    eras_ = 1 + static_cast<int>(std::lround(position * (kMostEras - 1)));
  ImGui::SameLine();
  muted(counted(eras_, "era"));
}

void DriftPanel::draw_editor(Desk& desk) {
  page_title("Drift");
  draw_settings(desk);
  const Input wanted = input(desk.project());
  const Result* result = job_.request(wanted, [](const Input& given, const Task& task) {
    Result made;
    const auto keep = [&](std::vector<Stage> stages) { made.rows.push_back(std::move(stages)); };
    const Drift drift = given.plan.follow(given.entries, kMostShown, keep, task);
    for (size_t era = 0; era < drift.eras(); ++era) made.changes.push_back(drift.changes_of(era));
    made.borrows_presets = drift.borrows_presets();
    return made;
  });
  job_notice(job_);
  if (wanted.entries.size() > kMostShown)
    muted(fmt::format("The first {} names are shown. All are saved.", kMostShown));
  if (result == nullptr) return;
  const Fade fade(job_);
  if (result->rows.size() == 1) return draw_life(result->rows.front());
  const size_t stages = result->changes.size() + 1;
  const float room = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
  if (!ImGui::BeginTable(
          "stages", static_cast<int>(stages),
          ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX))
    return;
  ImGui::TableSetupScrollFreeze(1, 1);
  const float width =
      std::max(std::floor(room / static_cast<float>(stages)) - 2 * ImGui::GetStyle().CellPadding.x, px(96));
  for (size_t era = 0; era < stages; ++era)
    ImGui::TableSetupColumn(era_name(era).c_str(), ImGuiTableColumnFlags_WidthFixed, width);
  ImGui::TableHeadersRow();
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for_each_row_in_view(result->rows.size(), [&](size_t row) {
    ImGui::TableNextRow();
    for (size_t era = 0; era < stages; ++era) {
      ImGui::TableNextColumn();
      draw_stage(result->rows[row][era], era == 0);
    }
  });
  ImGui::PopStyleVar();
  ImGui::EndTable();
}

void DriftPanel::save(Desk& desk) const {
  const WordList* followed = find_item(desk.project().lists, list_);
  const std::string origin = followed != nullptr ? followed->name : name_;
  desk.queue.add("Saving the drifted names", [&desk, origin, given = input(desk.project())](const Task& task) {
    const WordList list = given.plan.late_list(origin, given.entries, task);
    return
        [&desk, list] { add_item(desk, "Save drift as a list", [&](Project& project) { return add(project, list); }); };
  });
}

void DriftPanel::draw_side(Desk& desk) {
  ImGui::BeginChild("history", {0, -ImGui::GetFrameHeightWithSpacing()});
  if (const Result* result = job_.output()) {
    if (result->borrows_presets)
      paragraph(
          "The grid has no one-way changes, so these come from the presets. Add a sound change or a context rule to "
          "choose your own.",
          palette().muted);
    for (size_t era = 0; era < result->changes.size(); ++era) {
      caption(fmt::format("ERA {}", era + 1));
      const UseFont font(kSmallSize + 1, Weight::Phonetic);
      std::vector<std::string> lines;
      std::ranges::transform(result->changes[era], std::back_inserter(lines), &ContextRule::text);
      paragraph(join(lines, "\n"), palette().text);
    }
  }
  ImGui::EndChild();
  if (primary_button("Another history") || pressed(ImGuiKey_Space)) ++history_;
  ImGui::SameLine();
  ImGui::BeginDisabled(input(desk.project()).entries.empty());
  if (ImGui::Button("Save as a list")) save(desk);
  ImGui::EndDisabled();
  tip("Add the names of the last era to the project, with their weights and tags");
}

}  // namespace onoma::ui
