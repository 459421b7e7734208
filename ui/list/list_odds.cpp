#include "ui/list/list_odds.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/long_table.h"
#include "ui/widgets/text.h"

namespace onoma::ui {

ListOdds::Ranking ListOdds::rank(const Blend& blend, const Task& task) {
  Ranking ranking{gather(blend, Case::AsWritten, task)};
  const std::vector<double>& weights = ranking.corpus.weights;
  ranking.commonest_first.resize(weights.size());
  std::iota(ranking.commonest_first.begin(), ranking.commonest_first.end(), 0);
  std::ranges::stable_sort(ranking.commonest_first, std::greater(), [&](uint32_t name) { return weights[name]; });
  ranking.total_weight = std::accumulate(weights.begin(), weights.end(), 0.0);
  return ranking;
}

void ListOdds::draw(const Blend* blend) {
  const Ranking* ranking = blend != nullptr ? ranking_.request(*blend, rank) : ranking_.output();
  if (blend != nullptr) job_notice(ranking_);
  if (ranking == nullptr) return;
  const Fade fade(ranking_);
  const Corpus& corpus = ranking->corpus;
  paragraph(counted(corpus.names.size(), "name") + ", as they are written, with their odds before any rule.",
            palette().muted);
  if (!begin_long_table("odds", 3, false)) return;
  ImGui::TableSetupColumn("Name", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("Odds", ImGuiTableColumnFlags_WidthFixed, px(80));
  ImGui::TableSetupColumn("##bar", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableHeadersRow();
  draw_long_rows(corpus.names.size(), std::nullopt, [&](size_t place) {
    const uint32_t name = ranking->commonest_first[place];
    text(corpus.alphabet.spell(corpus.names[name]));
    ImGui::TableNextColumn();
    muted(fmt::format("{:.3g}%", 100 * corpus.weights[name] / ranking->total_weight));
    ImGui::TableNextColumn();
    const auto share = static_cast<float>(corpus.weights[name] / corpus.weights[ranking->commonest_first.front()]);
    const ImVec2 start = ImGui::GetCursorScreenPos() + ImVec2(0, px(4));
    const ImVec2 size(std::max(ImGui::GetContentRegionAvail().x * share, px(2)), px(8));
    ImGui::GetWindowDrawList()->AddRectFilled(start, start + size, ImGui::GetColorU32(palette().neutral), px(2));
  });
  ImGui::EndTable();
}

}  // namespace onoma::ui
