#include "ui/style/style_panel.h"

#include <array>

#include "ui/item_commands.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {

void StylePanel::forget() {
  preview.forget();
  insights_.forget();
  odds_.forget();
  grammar_.forget();
  evolve_.forget();
}

void StylePanel::draw_side(Desk& desk) {
  const bool evolves = std::holds_alternative<EvolveSettings>(desk.project().styles[desk.selection.index].method);
  evolves ? evolve_.draw_side(desk, preview) : preview.draw(desk);
}

void StylePanel::draw_editor(Desk& desk) {
  if (std::holds_alternative<GrammarSettings>(desk.project().styles[desk.selection.index].method)) {
    draw_item_title(desk, 0);
    StyleDraft draft(desk);
    return grammar_.draw(draft, preview);
  }
  if (std::holds_alternative<EvolveSettings>(desk.project().styles[desk.selection.index].method)) {
    draw_item_title(desk, 0);
    StyleDraft draft(desk);
    return evolve_.draw_editor(draft);
  }
  const std::array<std::string, 2> methods{"Invent names", "Pick from list"};
  const float methods_width = width_of(methods[0]) + width_of(methods[1]) + px(48);
  draw_item_title(desk, methods_width + px(16));

  StyleDraft draft(desk);
  align_right(methods_width);
  int method = std::holds_alternative<ListMethod>(draft.style.method) ? 1 : 0;
  if (segmented("method", methods, method)) {
    if (method == 1) draft.style.method = ListMethod{};
    if (method == 0) draft.style.method = MarkovSettings{};
    draft.commit(true, "Change method");
  }
  tip("Invent new names with a Markov chain, or use the list's own names as they are written");
  ImGui::Dummy({0, 0});

  const float label_width = px(100);
  source_.draw(draft, label_width);
  if (method == 1) {
    ImGui::Separator();
    return odds_.draw(preview.settled() ? &preview.settled()->recipe.blend : nullptr);
  }
  markov_.draw(draft, insights_.fitted_order(), label_width);
  ImGui::Separator();
  insights_.draw(draft, preview.settled());
}

}  // namespace onoma::ui
