#include "ui/style/name_card.h"

#include <fmt/format.h>

#include "onoma/compile/pronounce.h"
#include "onoma/sets/fill.h"
#include "onoma/sets/set_edits.h"
#include "onoma/text/letters.h"
#include "ui/fonts.h"
#include "ui/set/set_commands.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/sound_widgets.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

constexpr float kLabelWidth = 64;
constexpr size_t kLikes = 9;

}  // namespace

void NameCard::draw_fields(Desk& desk, uint32_t row, const KeptName& kept) {
  const Project voice{.styles = desk.project().styles, .phonetics = desk.project().phonetics};
  const auto* said = sounds_.request({voice, kept}, [](const Input& input, const Task& task) {
    return std::pair(input.second.name, pronounce(input.first, {&input.second, 1}, task).front().ipa);
  });
  field_label("Sounds", "In IPA. Clear the field to go back to the usual reading.", px(kLabelWidth));
  if (const auto typed = sounds_field("sounds", said != nullptr && said->first == kept.name ? said->second : "",
                                      ImGui::GetContentRegionAvail().x)) {
    edit_set(desk, "Change the sounds of " + kept.name,
             [&](Project& project, size_t) { set_sounds(project.phonetics, kept.name, *typed); });
  }
  job_notice(sounds_);
  field_label("Tags", "With commas between", px(kLabelWidth));
  if (const auto typed = committing_field("##tags", kept.tags.text()))
    edit_kept(desk, "Tag", {row}, [&](KeptName& edited) { edited.tags = Tags::parse(*typed); });
  field_label("Note", "Who or what this is. It stays when the name is rerolled. (N)", px(kLabelWidth));
  if (pressed(ImGuiKey_N)) ImGui::SetKeyboardFocusHere();
  if (const auto typed = committing_field("##note", kept.note))
    edit_kept(desk, "Note", {row}, [&](KeptName& edited) { edited.note = tidy(*typed); });
  tip(kept.note);
}

std::optional<uint32_t> NameCard::draw_likes(Desk& desk, uint32_t row, const KeptName& kept) {
  if (!asked_) {
    asked_.emplace(desk.project(), kept);
    used_.clear();
    likes_.clear();
  }
  const auto* likes = likes_.request(
      *asked_, [](const Input& input, const Task& task) { return more_like(input.first, input.second, kLikes, task); });
  if (job_notice(likes_) || likes == nullptr) return std::nullopt;
  paragraph(likes->empty() ? "The style has no other names that are free."
                           : "Click or press a number to add one. With Shift, it takes this one's place.",
            palette().muted);
  std::optional<uint32_t> still;
  ImGui::BeginChild("likes");
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(3));
  for_each_row_in_view(likes->size(), [&](size_t index) {
    const std::string& name = (*likes)[index];
    const UseFont font(kBodySize + 3);
    const bool shift = ImGui::GetIO().KeyShift;
    const bool chosen = list_row(name, std::ranges::count(used_, name) > 0, std::to_string(index + 1));
    if (!chosen && !pressed((ImGuiKey_1 + static_cast<int>(index)) | (shift ? int{ImGuiMod_Shift} : 0))) return;
    edit_set(desk, (shift ? "Use " : "Add ") + name, [&](Project& project, size_t set) {
      expect_free(project, name);
      used_.push_back(name);
      if (shift) return set_name(project, set, row, name);
      append_kept(project.sets[set],
                  {{.name = name, .style = kept.style, .state = Standing::Proposed, .tags = kept.tags}});
      desk.notify(fmt::format("Added {} as id {}", name, project.sets[set].next_id - 1));
    });
    still = kept.id;
  });
  ImGui::PopStyleVar();
  ImGui::EndChild();
  return still;
}

std::optional<uint32_t> NameCard::draw(Desk& desk, uint32_t row, const std::string* remark) {
  const KeptName kept = selected_set(desk).names[row];
  ImGui::PushID(static_cast<int>(kept.id));
  if (pressed(ImGuiKey_E)) ImGui::SetKeyboardFocusHere();
  if (const auto typed = title_field("##name", kept.name, -1))
    edit_set(desk, "Rename " + kept.name, [&](Project& project, size_t set) { set_name(project, set, row, *typed); });
  tip("Click to type another name (E)");
  paragraph(fmt::format("Id {} · {}{}{}", kept.id, name_of(kept.state), kept.style.empty() ? "" : " · ", kept.style),
            palette().muted);
  if (remark != nullptr) paragraph(*remark, palette().trouble);
  draw_fields(desk, row, kept);
  if (ImGui::Button("Hear")) hear_row(desk, row);
  tip("Say it aloud (H)");
  ImGui::SameLine();
  if (ImGui::Button("More like this")) suggest_for(kept.id);
  tip("The style's names that are most like this one, yet not confusable with it (M)");
  if (suggesting_ != kept.id) suggesting_.reset();
  if (!suggesting_ || (asked_ && asked_->second.id != kept.id)) asked_.reset();
  const auto still = suggesting_ ? draw_likes(desk, row, kept) : std::nullopt;
  ImGui::PopID();
  return still;
}

}  // namespace onoma::ui
