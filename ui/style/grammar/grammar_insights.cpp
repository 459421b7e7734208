#include "ui/style/grammar/grammar_insights.h"

#include <array>

#include "onoma/base/strings.h"
#include "ui/theme.h"
#include "ui/widgets/anatomy_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/long_table.h"
#include "ui/widgets/text.h"

namespace onoma::ui {

std::optional<size_t> GrammarInsights::draw_rules(const std::shared_ptr<const CheckedGrammar>& grammar) {
  const auto sample_all = [](const std::shared_ptr<const CheckedGrammar>& checked, const Task& task) {
    constexpr size_t kSamples = 8;
    RuleSamples all{checked};
    for (const uint32_t rule : checked->syntax.defined) {
      all.samples.push_back(sample_rule(checked, rule, kSamples, {task.stop}));
      task.report(all.samples.size(), checked->syntax.defined.size());
    }
    return all;
  };
  if (grammar) {
    rules_.request(grammar, sample_all);
    job_notice(rules_);
  }
  const RuleSamples* all = rules_.output();
  std::optional<size_t> clicked;
  const Fade fade(rules_);
  if (all == nullptr || !begin_long_table("rules", 3, false)) return clicked;
  ImGui::TableSetupColumn("Rule", ImGuiTableColumnFlags_WidthStretch, 1);
  ImGui::TableSetupColumn("Holds", ImGuiTableColumnFlags_WidthFixed, px(112));
  ImGui::TableSetupColumn("Such as", ImGuiTableColumnFlags_WidthStretch, 3);
  ImGui::TableHeadersRow();
  draw_long_rows(all->samples.size(), std::nullopt, [&](size_t place) {
    const Rule& rule = all->grammar->syntax.rules[all->grammar->syntax.defined[place]];
    const RuleSample& sample = all->samples[place];
    fitted_cell(rule.name, palette().reference);
    if (ImGui::InvisibleButton("rule", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetTextLineHeight()}))
      clicked = rule.head->begin;
    ImGui::TableNextColumn();
    fitted_cell(sample.count ? sample.count->readable() : "–", palette().muted);
    ImGui::TableNextColumn();
    fitted_cell(join(sample.texts, "  ·  "), palette().text);
  });
  ImGui::EndTable();
  return clicked;
}

void GrammarInsights::draw_parts(Desk& desk, const PreviewPanel& preview) {
  const PreviewName* name = preview.selected() != nullptr ? preview.selected() : preview.first();
  if (preview.settled() && std::holds_alternative<GrammarSettings>(preview.settled()->spec.method)) {
    parts_.request(name != nullptr ? std::pair(*name->input, name->place) : std::pair(*preview.settled(), size_t{0}),
                   [compiler = desk.compiler](const auto& input, const Task& task) {
                     const auto& [shown, index] = input;
                     Parts parts{compiler->grammar(shown.spec, task), compiler->pool(shown.spec, task)};
                     parts.anatomy = dissect(*parts.grammar, parts.pool, shown.random(), index, task);
                     return parts;
                   });
    job_notice(parts_);
  }
  ImGui::PushStyleColor(ImGuiCol_ChildBg, palette().card);
  ImGui::BeginChild("parts", {}, ImGuiChildFlags_AlwaysUseWindowPadding, ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::PopStyleColor();
  if (const Parts* parts = parts_.output()) {
    const Fade fade(parts_);
    if (parts->anatomy) draw_anatomy(*parts->anatomy);
    if (!parts->anatomy) muted("There is no name whose parts could be traced.");
  }
  ImGui::EndChild();
}

std::optional<size_t> GrammarInsights::draw(Desk& desk, const std::shared_ptr<const CheckedGrammar>& grammar,
                                            const PreviewPanel& preview) {
  if (std::exchange(selected_, preview.selected_cell()) != preview.selected_cell() && selected_) tab_ = 1;
  segmented("tab", std::array<std::string, 2>{"Rules", "Parts of a name"}, tab_);
  if (tab_ == 0) return draw_rules(preview.settled() ? grammar : nullptr);
  align_right(width_of("Select a name at the right"));
  muted("Select a name at the right");
  draw_parts(desk, preview);
  return std::nullopt;
}

}  // namespace onoma::ui
