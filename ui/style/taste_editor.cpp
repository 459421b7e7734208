#include "ui/style/taste_editor.h"

#include <cmath>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/sets/lessons.h"
#include "ui/style/style_draft.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

std::string summary_of(const Taste& taste, const std::string& learned) {
  if (taste.liked->empty() && taste.disliked->empty()) return "star or reject names to teach it";
  if (taste.strength == 0) return "switched off";
  return learned.empty() ? "nothing stands out yet" : learned;
}

void draw_strength(Desk& desk, float spare) {
  constexpr double kSteps = 20;
  StyleDraft draft(desk);
  double& strength = draft.style.taste.strength;
  field_label("Strength", "How far what was learned moves the odds. Rejected names stay away even at 0%.", px(68));
  auto position = static_cast<float>(strength / Taste::kStrongest);
  if (slider("strength", {&position, 1}, ImGui::GetContentRegionAvail().x - spare - px(52))) {
    strength = std::round(position * kSteps) * Taste::kStrongest / kSteps;
    draft.commit(true, "Change strength of taste");
  }
  ImGui::SameLine();
  muted(fmt::format("{:.0f}%", 100 * strength));
}

}  // namespace

bool draw_taste_editor(Desk& desk, const std::string& learned) {
  const Taste taste = desk.style().taste;
  const bool open = fold("Taste", desk.view.taste, summary_of(taste, learned));
  if (!open) {
    tip(learned);
    return false;
  }
  const bool is_taught = !taste.liked->empty() || !taste.disliked->empty();
  const std::string teachers =
      fmt::format("{} kept and {} rejected", grouped(taste.liked->size()), grouped(taste.disliked->size()));
  if (!learned.empty()) {
    paragraph(sentence(learned) + ".", palette().accent);
    paragraph("Learned from " + teachers + ".", palette().muted);
  } else if (is_taught) {
    paragraph("Nothing stands out yet in " + teachers + ".", palette().muted);
  } else {
    paragraph("Keep and reject names, here or in a set, and the style learns what they have in common.",
              palette().muted);
  }
  draw_strength(desk, button_width("Reset") + ImGui::GetStyle().ItemSpacing.x);
  align_right(button_width("Reset"));
  ImGui::BeginDisabled(!is_taught);
  const bool resetting = ImGui::Button("Reset");
  ImGui::EndDisabled();
  tip("Forget what was learned. Kept names stay kept, and rejected ones rejected.");
  if (!resetting) return false;
  desk.document.edit_apart("Reset taste", [&](Project& project) { reset_taste(project, desk.selected_index()); });
  desk.notify("The style has forgotten what it learned. Ctrl+Z brings it back.");
  return true;
}

}  // namespace onoma::ui
