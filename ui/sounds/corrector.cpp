#include "ui/sounds/corrector.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "ui/fonts.h"
#include "ui/sounds/comparison.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/sound_widgets.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

void draw_proposal(Desk& desk, const Correction& correction, std::string_view effect) {
  const UseFont body(kBodySize);
  paragraph(fmt::format("A change of {} would {}:", counted(correction.size(), "cell"), effect), palette().muted);
  for (const CellChange& change : correction) {
    const UseFont font(kBodySize, Weight::Phonetic);
    text(change.cell_text());
    const std::string scores = fmt::format("{} to {}", score_text(change.before), score_text(change.after));
    align_right(width_of(scores));
    text(scores, palette().accent);
  }
  if (!primary_button("Change the grid")) return;
  desk.document.edit_apart("Correct the grid",
                           [&](Project& project) { apply_correction(correction, project.phonetics.grid); });
}

}  // namespace

void Corrector::draw_for_runner_up(Desk& desk, const AlignmentTable& table, const Alignment& wanted) {
  const Correction* correction = to_prefer_.request(
      {table.scorer().grid(), table.diagram(wanted), wanted.score},
      [table, wanted](const auto&, const Task& task) { return correction_to_prefer(table, wanted, task); });
  job_notice(to_prefer_);
  if (to_prefer_.fresh()) draw_proposal(desk, *correction, "make this the best");
}

void Corrector::draw_pairs(const Pairs& compared) {
  Pairs pairs = pairs_.empty() ? compared : pairs_;
  const Pairs before = pairs;
  const float width = (ImGui::GetContentRegionAvail().x - px(40)) / 2;
  for (size_t index = 0; index < pairs.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    for (const size_t side : {0, 1}) {
      if (auto typed = committing_field(side == 0 ? "##seed" : "##variant", pairs[index][side], width))
        pairs[index][side] = *std::move(typed);
      ImGui::SameLine(0, px(4));
    }
    if (quiet_button("×")) pairs.erase(pairs.begin() + static_cast<ptrdiff_t>(index));
    ImGui::PopID();
  }
  if (ImGui::Button("Add a pair")) pairs.emplace_back();
  if (pairs != before) pairs_ = std::move(pairs);
}

void Corrector::draw_for_close_pairs(Desk& desk) {
  const Project& project = desk.project();
  const Pairs compared{project.phonetics.compared};
  paragraph("Give names that should sound alike: a seed, and its variant.", palette().muted);
  draw_pairs(compared);
  align_right(width_of("As close as") + px(72));
  muted("As close as");
  ImGui::SameLine();
  least_ = score_field("##least", least_, -1).value_or(least_);
  tip("The similarity that each pair should reach, where 1 is the same sounds");

  Pairs whole = pairs_.empty() ? compared : pairs_;
  std::erase_if(whole, [](const auto& pair) { return trim(pair[0]).empty() || trim(pair[1]).empty(); });
  const Correction* correction =
      to_bring_close_.request({project.phonetics, whole, least_}, [project](const auto& input, const Task& task) {
        const auto& [phonetics, pairs, least] = input;
        std::vector<std::array<Sounds, 2>> heard;
        for (const auto& [seed, variant] : pairs)
          heard.push_back({transcribe(phonetics, seed), transcribe(phonetics, variant)});
        return correction_to_bring_close(*Scoring(project).scorer(task), heard, least, task);
      });
  ImGui::Separator();
  job_notice(to_bring_close_);
  if (!to_bring_close_.fresh() || whole.empty()) return;
  if (correction->empty()) return paragraph("These are close enough as the grid stands.", palette().muted);
  draw_proposal(desk, *correction, "bring them that close");
}

}  // namespace onoma::ui
