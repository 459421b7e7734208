#include "ui/style/evolve/grid_trial.h"

#include <algorithm>
#include <iterator>
#include <variant>
#include <vector>

#include "onoma/base/strings.h"
#include "onoma/text/named.h"
#include "ui/fonts.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

constexpr int kNames = 12;

void draw_effect(const GridEffect& effect) {
  for (const std::string& name : effect.names) {
    if (&name != effect.names.data()) flow(width_of(name));
    text(name, std::ranges::count(effect.gained, name) > 0 ? palette().accent : palette().text);
  }
  const UseFont font(kSmallSize, Weight::Phonetic);
  if (effect.gained.empty() && effect.lost.empty()) {
    paragraph("To change these, paint in the rows of " + ipa_of(effect.seed.sounds) + ".", palette().muted);
    return;
  }
  paragraph("Your changes brought in " + counted(effect.gained.size(), "name") + ".", palette().accent);
  if (!effect.lost.empty()) paragraph("Gone: " + join(effect.lost, ", "), palette().muted);
}

}  // namespace

void GridTrial::draw(Desk& desk) {
  const Project& project = desk.project();
  std::vector<Style> styles;
  std::ranges::copy_if(project.styles, std::back_inserter(styles),
                       [](const Style& style) { return std::holds_alternative<EvolveSettings>(style.method); });
  if (find_named(styles, style_) == nullptr) style_.clear();
  ImGui::AlignTextToFramePadding();
  caption("EVOLVED FROM");
  ImGui::SameLine();
  optional_combo("##trial", "The seed above", styles, style_);

  const Style from_seed{.method = EvolveSettings{.seed = project.phonetics.compared.front()}};
  StyleSpec spec;
  try {
    spec = spec_of(project, style_.empty() ? from_seed : *find_named(styles, style_));
  } catch (const Error& error) {
    return paragraph(error.what(), palette().trouble);
  }
  const GridEffect* effect =
      effect_.request(spec, [](const StyleSpec& input, const Task& task) { return grid_effect(input, kNames, task); });
  job_notice(effect_);
  if (effect == nullptr) return;
  const Fade fade(effect_);
  draw_effect(*effect);
}

}  // namespace onoma::ui
