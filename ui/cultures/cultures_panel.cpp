#include "ui/cultures/cultures_panel.h"

#include <cmath>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "ui/fonts.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/sound_widgets.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

constexpr size_t kMostCompared = 40;
constexpr double kNone = 0.005;  // shown as 0%

std::pair<size_t, size_t> closest_pair(const std::vector<std::vector<Passing>>& table) {
  std::pair<size_t, size_t> closest(0, 1);
  for (size_t guest = 0; guest < table.size(); ++guest) {
    for (size_t host = 0; host < table.size(); ++host) {
      if (guest != host && table[guest][host].share > table[closest.first][closest.second].share)
        closest = {guest, host};
    }
  }
  return closest;
}

}  // namespace

std::vector<std::string> CulturesPanel::compared(const Project& project) const {
  constexpr size_t kFirstFew = 10;
  std::set<ItemId> wanted;
  for (const NameSet& set : project.sets) {
    for (const Portion& portion : set.recipe) {
      if (const Style* style = find_named(project.styles, portion.style)) wanted.insert(id_of(*style));
    }
  }
  const bool first_few = !ticked_ && wanted.size() < 4;
  if (ticked_) wanted = *ticked_;
  std::vector<std::string> names;
  for (const Style& style : project.styles) {
    if (first_few ? names.size() < kFirstFew : wanted.contains(id_of(style)) && names.size() < kMostCompared)
      names.push_back(style.name);
  }
  return names;
}

std::optional<CulturesPanel::Pair> CulturesPanel::draw_table(const Result& result) {
  const auto count = static_cast<float>(result.styles.size());
  const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2(0, px(96));
  const float labels = std::min(px(160), room.x / 3);
  const ImVec2 cell(std::floor(std::clamp((room.x - labels) / count, px(10), px(76))),
                    std::floor(std::clamp(room.y / (count + 1), px(14), px(44))));
  const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(labels, px(22));
  ImGui::Dummy({labels + cell.x * count, px(22) + cell.y * count});
  const bool hovered = ImGui::IsItemHovered();
  const UseFont font(cell.y >= px(24) && cell.x >= px(44) ? kBodySize : kSmallSize - 2);
  std::optional<Pair> pointed;
  for (size_t guest = 0; guest < result.styles.size(); ++guest) {
    const ImVec2 start = corner + ImVec2(0, cell.y * static_cast<float>(guest));
    const std::string number = std::to_string(guest + 1);
    draw_fitted(number, start - ImVec2(labels, 0), start + ImVec2(0, cell.y), palette().muted);
    draw_fitted(result.styles[guest], start - ImVec2(labels - px(24), 0), start + ImVec2(-px(6), cell.y),
                palette().text);
    const ImVec2 top = corner + ImVec2(cell.x * static_cast<float>(guest), -px(22));
    if (cell.x >= px(20) || guest % 5 == 4 || guest == 0)
      draw_centred(number, top, top + ImVec2(cell.x, px(20)), palette().muted);
    for (size_t host = 0; host < result.styles.size(); ++host) {
      const ImVec2 min = start + ImVec2(cell.x * static_cast<float>(host), 0);
      const ImVec2 max = min + cell - ImVec2(px(2), px(2));
      const double share = result.table[guest][host].share;
      const ImU32 colour = guest == host ? palette().card : difference_colour(share < kNone ? 0 : std::sqrt(share));
      ImGui::GetWindowDrawList()->AddRectFilled(min, max, ImGui::GetColorU32(colour), px(3));
      if (guest == host) continue;
      if (cell.x >= px(24))
        draw_centred(fmt::format("{:.0f}{}", 100 * share, cell.x >= px(44) ? "%" : ""), min, max,
                     share < kNone ? palette().muted : ink_on(colour));
      if (!hovered || !ImGui::IsMouseHoveringRect(min, min + cell)) continue;
      ImGui::GetWindowDrawList()->AddRect(min, max, palette().text, px(3), 0, px(2));
      pointed = {guest, host};
    }
  }
  return pointed;
}

void CulturesPanel::draw_editor(Desk& desk) {
  page_title("Cultures");
  const std::vector<std::string> styles = compared(desk.project());
  if (styles.size() < 2)
    return empty_state("Choose two styles or more", "Tick them at the right, to see how distinct they are.");
  paragraph("How often the names of each row's style would pass for those of each column's.", palette().muted);
  Project sources = desk.project();
  sources.sets.clear();
  const Result* result = job_.request({sources, styles}, [](const auto& input, const Task& task) {
    return Result{input.second, compare_styles(input.first, input.second, task)};
  });
  job_notice(job_);
  if (result == nullptr) return;
  const Fade fade(job_);
  const std::optional<Pair> pointed = draw_table(*result);
  const auto [guest, host] = pointed.value_or(closest_pair(result->table));
  const Passing& passing = result->table[guest][host];
  title(fmt::format("{}{} pass for {} {:.0f}% of the time", pointed ? "" : "Closest: ", result->styles[guest],
                    result->styles[host], 100 * passing.share));
  paragraph(join(passing.examples, ", "), palette().muted);
}

void CulturesPanel::draw_side(const Desk& desk) {
  const std::vector<std::string> styles = compared(desk.project());
  std::set<ItemId> ticked;
  for (const std::string& name : styles) ticked.insert(id_of(style_named(desk.project(), name)));
  ImGui::AlignTextToFramePadding();
  caption("COMPARE");
  align_right(button_width("All") + button_width("None"));
  if (quiet_button("All")) {
    ticked_.emplace();
    for (const Style& style : desk.project().styles) ticked_->insert(id_of(style));
  }
  tip(fmt::format("Up to {}", kMostCompared));
  ImGui::SameLine(0, 0);
  if (quiet_button("None")) ticked_.emplace();
  ImGui::BeginChild("styles");
  for_each_row_in_view(desk.project().styles.size(), [&](size_t index) {
    const Style& style = desk.project().styles[index];
    bool on = ticked.contains(id_of(style));
    if (!checkbox(style.name.c_str(), on)) return;
    ticked.erase(id_of(style));
    if (on) ticked.insert(id_of(style));
    ticked_ = ticked;
  });
  ImGui::EndChild();
}

}  // namespace onoma::ui
