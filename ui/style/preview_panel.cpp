#include "ui/style/preview_panel.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/rules/generator.h"
#include "onoma/rules/shortfall.h"
#include "onoma/sets/set_edits.h"
#include "ui/fonts.h"
#include "ui/item_commands.h"
#include "ui/style/stars.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

constexpr float kNameSize = 22;
constexpr float kLongNameSize = 17;
constexpr float kStarWidth = 30;

void copy_all(Desk& desk, const std::vector<std::string>& names) {
  copy_names(desk, join(names, "\n") + "\n", names.size());
}

}  // namespace

std::optional<double> PreviewPanel::milliseconds() const {
  return settled_ ? std::optional(names_.output()->milliseconds) : std::nullopt;
}

void PreviewPanel::update(Desk& desk) {
  settled_.reset();
  problem_.clear();
  const Style& style = desk.style();
  PreviewInput input;
  input.stream = style.name;
  input.seed = seed_;
  try {
    input.spec = spec_of(desk.project(), style);
  } catch (const Error& error) {
    problem_ = error.what();
    return;
  }
  const Names* names = names_.request(input, [compiler = desk.compiler](const PreviewInput& wanted, const Task& task) {
    const auto start = Clock::now();
    Names made{.pool = compiler->pool(wanted.spec, task)};
    Generator generator(made.pool, wanted.random());
    made.list = generator.take(kShown, task);
    made.gave_up = generator.gave_up();
    made.milliseconds = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    return made;
  });
  if (!names_.fresh()) return;
  settled_ = input;

  // An estimate or an explanation can take far longer than the names did, so it follows them.
  const Shortfall shortfall{kShown, names->list.size(), names->gave_up};
  verdict_.request(
      input.spec, [compiler = desk.compiler, pool = names->pool, shortfall](const StyleSpec& spec, const Task& task) {
        const bool whole_list = !pool->model().script.invents && shortfall.found == pool->model().script.source->size();
        const bool is_short = shortfall.found < shortfall.wanted && !whole_list;
        return Verdict{
            count_names(pool, task),
            is_short ? explain(shortfall, compiler->model(spec, task), spec.rules, Wording::Workbench, task) : ""};
      });
}

void PreviewPanel::draw_count() const {
  const Names* names = names_.output();
  std::optional<Count> count;
  if (names != nullptr && names->pool->exact_count()) {
    count = {*names->pool->exact_count(), false};
  } else if (names != nullptr && verdict_.fresh() && verdict_.output() != nullptr) {
    count = verdict_.output()->count;
  }
  const Fade fade(names_);
  const UseFont font(kBodySize + 3, Weight::Strong);
  if (!count)
    return muted(names_.phase() == JobStatus::Phase::Failed || !problem_.empty() ? "No names yet" : "Counting…");
  text(count->readable(), count->names > 0 ? palette().accent : palette().trouble);
  tip(count->estimated ? "An estimate, from trying the rules on a sample of names"
      : count->exact() ? "Exactly " + counted(static_cast<size_t>(count->names), "distinct name")
                       : "Distinct names, rounded");
  ImGui::SameLine(0, px(6));
  text(count->names == 1 ? "name fits" : "names fit");
}

void PreviewPanel::draw_name(Desk& desk, const std::vector<std::string>& names, size_t index, const Claim& claim,
                             ImVec2 size) {
  const std::string& name = names[index];
  const bool starred = claim.starred;
  const bool clicked = ImGui::InvisibleButton("name", size);
  const bool hovered = ImGui::IsItemHovered();
  const bool star_hovered = hovered && ImGui::GetMousePos().x < ImGui::GetItemRectMin().x + px(kStarWidth);
  if (clicked) cursor_ = index;
  if (clicked && (star_hovered || ImGui::GetIO().MouseClickedLastCount[0] == 2)) toggle_star(desk, name);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  if (hovered || cursor_ == index)
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, cursor_ == index ? palette().control : palette().card, px(6));
  {
    const UseFont font(kBodySize + 3);
    draw_fitted(starred                  ? "★"
                : claim.obstacle.empty() ? "☆"
                                         : "⊘",
                min + ImVec2(px(6), 0), max, starred || star_hovered ? palette().accent : palette().muted);
  }
  draw_fitted(name, min + ImVec2(px(kStarWidth), 0), max,
              starred                  ? palette().accent
              : claim.obstacle.empty() ? palette().text
                                       : palette().muted);
  if (hovered) tip(claim.obstacle.empty() && name.size() > 24 ? name : claim.obstacle);
  const UseFont font(kBodySize);
  if (!ImGui::BeginPopupContextItem("menu")) return;
  if (ImGui::MenuItem("Copy")) copy_names(desk, name, 1);
  if (ImGui::MenuItem("Copy all")) copy_all(desk, names);
  ImGui::EndPopup();
}

bool PreviewPanel::take_keys(Desk& desk, const std::vector<std::string>& names, size_t columns) {
  if (names.empty() || cursor_ >= names.size() || pressed(ImGuiKey_Escape)) cursor_.reset();
  if (names.empty()) return false;
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_C)) copy_all(desk, cursor_ ? std::vector{names[*cursor_]} : names);
  if (cursor_ && (pressed(ImGuiKey_S) || pressed(ImGuiKey_Enter))) toggle_star(desk, names[*cursor_]);
  const auto row = static_cast<ptrdiff_t>(columns);
  for (const auto& [key, step] : {std::pair(ImGuiKey_DownArrow, row),
                                  {ImGuiKey_UpArrow, -row},
                                  {ImGuiKey_RightArrow, 1},
                                  {ImGuiKey_LeftArrow, -1}}) {
    if (!pressed(key, true)) continue;
    const size_t next = cursor_ ? *cursor_ + step : 0;
    if (next < names.size()) cursor_ = next;
    return true;
  }
  return false;
}

std::map<std::string, PreviewPanel::Claim> PreviewPanel::find_claims(const StarQuery& query, const Task&) {
  std::map<std::string, Claim> claims;
  for (const auto& [name, obstacle] : find_taken(query.project, query.names)) claims[name].obstacle = obstacle;
  const NameSet* set = find_item(query.project.sets, query.set);
  if (set == nullptr) return claims;
  set->names.for_each([&](size_t, const KeptName& kept) {
    const auto own = claims.find(kept.name);
    if (own != claims.end() && kept.state != Standing::Rejected) own->second = {kept.state == Standing::Locked};
  });
  return claims;
}

void PreviewPanel::draw_names(Desk& desk, const std::vector<std::string>& names) {
  const NameSet* set = set_for_stars(desk);
  const auto* claims =
      claims_.request({names, desk.project(), set != nullptr ? id_of(*set) : ItemId::None}, find_claims);
  const float room = ImGui::GetContentRegionAvail().x;
  float widest = px(80);
  {
    const UseFont font(kNameSize);
    for (const std::string& name : names) widest = std::max(widest, width_of(name));
  }
  const UseFont font(widest + px(kStarWidth) > room ? kLongNameSize : kNameSize);
  const auto columns = static_cast<size_t>(std::max(room / (widest + px(kStarWidth + 2)), 1.0F));
  const ImVec2 size(std::max(std::floor(room / static_cast<float>(columns)), 1.0F), px(34));
  const bool moved = take_keys(desk, names, columns);
  if (std::exchange(rewind_, false)) ImGui::SetScrollY(0);

  for (size_t index = 0; index < names.size(); ++index) {
    if (index % columns != 0) {
      ImGui::SameLine(0, 0);
    } else if (index > 0) {
      ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    }
    ImGui::PushID(static_cast<int>(index));
    draw_name(desk, names, index,
              claims != nullptr && claims->contains(names[index]) ? claims->at(names[index]) : Claim(), size);
    if (moved && cursor_ == index) ImGui::SetScrollHereY();
    ImGui::PopID();
  }
}

void PreviewPanel::draw_footer(Desk& desk) {
  const float half = std::floor(ImGui::GetContentRegionAvail().x * 0.36F);
  if (primary_button("New names", half) || pressed(ImGuiKey_Space)) {
    ++seed_;
    cursor_.reset();
    rewind_ = true;
  }
  tip("Draw other names (Space)");
  ImGui::SameLine(0, px(14));
  draw_keep_in(desk);
}

void PreviewPanel::draw(Desk& desk) {
  // The count stands above the rules but is drawn after them, so that an edit starts its job in the same frame.
  const ImVec2 top = ImGui::GetCursorPos();
  ImGui::Dummy({0, ImGui::GetFrameHeight()});
  StyleDraft draft(desk);
  draw_rules_editor(draft);
  update(desk);
  const ImVec2 below_rules = ImGui::GetCursorPos();
  ImGui::SetCursorPos(top + ImVec2(0, px(4)));
  draw_count();
  ImGui::SetCursorPos(below_rules);
  ImGui::Separator();

  // A fault in a grammar's text is shown there. Here it would make the names jump with every key.
  const bool shown_in_editor =
      names_.phase() == JobStatus::Phase::Failed && names_.error_location().file == draft.style.name;
  if (!problem_.empty()) {
    paragraph(problem_, palette().trouble);
  } else if (!shown_in_editor && !job_notice(names_) && !job_notice(verdict_) && verdict_.fresh() && settled_ &&
             !verdict_.output()->shortfall.empty()) {
    paragraph(verdict_.output()->shortfall, names_.output()->list.empty() ? palette().trouble : palette().muted);
  }

  const float footer = ImGui::GetFrameHeightWithSpacing();
  ImGui::BeginChild("names", {0, std::max(ImGui::GetContentRegionAvail().y - footer, px(70))}, ImGuiChildFlags_None,
                    ImGuiWindowFlags_AlwaysVerticalScrollbar);
  if (const Names* names = names_.output()) {
    const Fade outdated(names_);
    const Fade broken(!problem_.empty() && names_.fresh());
    draw_names(desk, names->list);
  }
  ImGui::EndChild();
  draw_footer(desk);
}

}  // namespace onoma::ui
