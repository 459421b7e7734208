#include "ui/style/style_panel.h"

#include <array>

#include "ui/item_commands.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

constexpr float kLabelWidth = 100;

/// The title, and the choice between the two methods that take the same lists. True if the method has been changed.
bool draw_title_and_switch(Desk& desk) {
  const std::array<std::string, 2> labels{"Invent names", "Pick from list"};
  const std::array<Method, 2> methods{MarkovSettings{}, ListMethod{}};
  const float switch_width = width_of(labels[0]) + width_of(labels[1]) + px(48);
  draw_item_title(desk, switch_width + px(16));

  StyleDraft draft(desk);
  align_right(switch_width);
  int chosen = traits_of(draft.style.method).invents ? 0 : 1;
  const bool changed = segmented("method", labels, chosen);
  if (changed) draft.style.method = methods[chosen];
  draft.commit(changed, "Change method");
  tip("Invent new names with a Markov chain, or use the list's own names as they are written");
  ImGui::Dummy({0, 0});
  return changed;
}

}  // namespace

void StylePanel::draw_side(Desk& desk) {
  if (std::holds_alternative<EvolveSettings>(desk.style().method)) {
    evolve_.draw_side(desk, preview);
  } else {
    preview.draw(desk);
  }
}

void StylePanel::draw_editor(Desk& desk) {
  const Method method = desk.style().method;
  std::visit([&](const auto& settings) { draw_method(desk, settings); }, method);
}

void StylePanel::draw_method(Desk& desk, const GrammarSettings& /*settings*/) {
  draw_item_title(desk, 0);
  StyleDraft draft(desk);
  grammar_.draw(draft, preview);
}

void StylePanel::draw_method(Desk& desk, const EvolveSettings& /*settings*/) {
  draw_item_title(desk, 0);
  StyleDraft draft(desk);
  evolve_.draw_editor(draft);
}

void StylePanel::draw_method(Desk& desk, const ListMethod& /*settings*/) {
  if (draw_title_and_switch(desk)) return;
  StyleDraft draft(desk);
  source_.draw(draft, px(kLabelWidth));
  ImGui::Separator();
  odds_.draw(preview.settled() ? &preview.settled()->spec.blend : nullptr);
}

void StylePanel::draw_method(Desk& desk, const MarkovSettings& /*settings*/) {
  if (draw_title_and_switch(desk)) return;
  StyleDraft draft(desk);
  source_.draw(draft, px(kLabelWidth));
  draw_markov_editor(draft, insights_.fitted_order(), px(kLabelWidth));
  ImGui::Separator();
  insights_.draw(draft, preview.settled());
}

}  // namespace onoma::ui
