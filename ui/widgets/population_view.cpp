#include "ui/widgets/population_view.h"

#include <fmt/format.h>

#include "onoma/phonetics/alignment.h"
#include "ui/fonts.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/sound_widgets.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

/// A row has a cell for each of the seed's sounds, and a narrower one on either side of it for what is inserted.
struct Cells {
  float pitch;

  void draw(ImVec2 row, size_t place, bool is_inserted, const std::string& symbols, ImU32 fill, ImU32 ink) const {
    constexpr float kInsertedShare = 0.4F;
    const float left = row.x + pitch * (static_cast<float>(place) + (is_inserted ? 0 : kInsertedShare));
    const ImVec2 min(left, row.y);
    const ImVec2 max(left + pitch * (is_inserted ? kInsertedShare : 1 - kInsertedShare), row.y + px(17));
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, ImGui::GetColorU32(fill), px(3));
    if (width_of(symbols) <= max.x - min.x + px(4)) draw_centred(symbols, min, max, ink);
  }
};

void draw_member(const Cells& cells, const AlignmentTable& table, const Individual& member) {
  const ImVec2 row = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, px(17));
  ImGui::Dummy(size);
  tip(fmt::format("{}\nFitness {:.3f}, born in generation {}", ipa_of(table.variant()), member.fitness, member.born));
  std::vector<std::string> inserted(table.seed().size() + 1);
  size_t place = 0;
  for (const Column& column : table.best().columns) {
    if (!column.seed) {
      inserted[place] += table.variant()[column.variant.value_or(0)].symbol;
      continue;
    }
    constexpr double kMatchHeat = 0.72;  // most cells match, and at full heat they would glare
    const ImU32 fill = heat_colour(kMatchHeat * to_score(column.score.total()));
    if (column.variant) cells.draw(row, place, false, table.variant()[*column.variant].symbol, fill, ink_on(fill));
    ++place;
  }
  for (size_t gap = 0; gap < inserted.size(); ++gap) {
    if (!inserted[gap].empty()) cells.draw(row, gap, true, inserted[gap], palette().control, palette().text);
  }
  draw_fitted(fmt::format("{:.2f}", member.similarity), row + ImVec2(size.x - px(34), 0), row + size, palette().muted);
}

}  // namespace

void draw_population(const Evolution& evolution, size_t generation, const std::shared_ptr<const Scorer>& scorer) {
  const UseFont font(kSmallSize, Weight::Phonetic);
  const Sounds& seed = evolution.seed.sounds;
  const float room = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize - px(38);
  const Cells cells{std::clamp(room / (static_cast<float>(seed.size()) + 0.4F), 1.0F, px(54))};
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(2));
  for (size_t place = 0; place < seed.size(); ++place)
    cells.draw(ImGui::GetCursorScreenPos(), place, false, seed[place].symbol, IM_COL32_BLACK_TRANS, palette().accent);
  ImGui::Dummy({0, px(19)});
  ImGui::BeginChild("members", {0, 0}, ImGuiChildFlags_None, ImGuiWindowFlags_NoBackground);
  const std::vector<uint32_t>& members = evolution.generations[generation].members;
  for_each_row_in_view(members.size(), [&](size_t index) {
    const Individual& member = evolution.individuals[members[index]];
    draw_member(cells, AlignmentTable(scorer, seed, sounds_of(member.genome, evolution.inventory)), member);
  });
  ImGui::EndChild();
  ImGui::PopStyleVar();
}

}  // namespace onoma::ui
