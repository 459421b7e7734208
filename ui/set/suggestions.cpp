#include "ui/set/suggestions.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/sets/more_like.h"
#include "onoma/sets/set_edits.h"
#include "ui/fonts.h"
#include "ui/set/set_commands.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {

void Suggestions::ask(const Desk& desk, const std::vector<uint32_t>& rows) {
  asked_.emplace(desk.project(), std::vector<KeptName>());
  for (const uint32_t row : rows) asked_->second.push_back(selected_set(desk).names[row]);
  used_.clear();
  likes_.clear();
}

void Suggestions::take(Desk& desk, const KeptName& like, std::optional<uint32_t> in_place_of) {
  edit_set(desk, (in_place_of ? "Use " : "Add ") + like.name, [&](Project& project, size_t set) {
    expect_free(project, like.name);
    used_.push_back(like.name);
    if (in_place_of) return set_name(project, set, *in_place_of, like.name);
    append_kept(project.sets[set], {like});
    desk.notify(fmt::format("Added {} as id {}", like.name, project.sets[set].next_id - 1));
  });
}

void Suggestions::draw(Desk& desk, const std::vector<uint32_t>& rows) {
  constexpr size_t kLikes = 9;
  const bool is_one = rows.size() == 1;
  if (ImGui::Button(is_one ? "More like this" : "More like these")) ask(desk, rows);
  tip("The good names that are most like what is selected, yet not confusable with it (M)");
  const auto id_at = [&](uint32_t row) { return selected_set(desk).names[row].id; };
  if (asked_ && !std::ranges::equal(rows, asked_->second, {}, id_at, &KeptName::id)) asked_.reset();
  if (!asked_) return;

  const auto* likes = likes_.request(
      *asked_, [](const Input& input, const Task& task) { return more_like(input.first, input.second, kLikes, task); });
  if (job_notice(likes_) || likes == nullptr) return;
  if (likes->empty()) return paragraph("There are no other good names that are free.", palette().muted);
  paragraph(is_one ? "Click or press a number to add one. With Shift, it takes this one's place."
                   : "Click or press a number to add one.",
            palette().muted);
  ImGui::BeginChild("likes");
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(3));
  for_each_row_in_view(likes->size(), [&](size_t index) {
    const KeptName& like = (*likes)[index];
    const UseFont font(kBodySize + 3);
    const bool shift = is_one && ImGui::GetIO().KeyShift;
    const bool chosen = list_row(like.name, std::ranges::count(used_, like.name) > 0, std::to_string(index + 1));
    if (chosen || pressed((ImGuiKey_1 + static_cast<int>(index)) | (shift ? int{ImGuiMod_Shift} : 0)))
      take(desk, like, shift ? std::optional(rows.front()) : std::nullopt);
  });
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace onoma::ui
