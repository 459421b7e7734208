#include "ui/widgets/anatomy_view.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "ui/fonts.h"
#include "ui/theme.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

constexpr float kTextSize = 28;

struct Bar {
  std::string label;
  size_t first;  // of the stretches that it lies under
  size_t end;
  bool is_import;
  int row = 0;
};

}  // namespace

void draw_anatomy(const Anatomy& anatomy) {
  // The text is cut wherever a piece starts or ends, and a stretch is widened if a label under it needs the room.
  std::vector<size_t> cuts{0, anatomy.text.size()};
  for (const auto& piece : anatomy.pieces) cuts.insert(cuts.end(), {piece.begin, piece.end});
  std::ranges::sort(cuts);
  cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());
  const auto stretch = [&](size_t index) {
    return std::string_view(anatomy.text).substr(cuts[index], cuts[index + 1] - cuts[index]);
  };
  const auto cut_at = [&](size_t offset) {
    return static_cast<size_t>(std::ranges::lower_bound(cuts, offset) - cuts.begin());
  };
  std::vector<float> widths(cuts.size() - 1);
  for (size_t index = 0; index < widths.size(); ++index) {
    const UseFont font(kTextSize);
    widths[index] = width_of(stretch(index)) + px(6);
  }

  const UseFont small(kSmallSize);
  std::vector<Bar> bars;
  std::vector<int> rows_filled(widths.size());
  for (const auto& piece : std::views::reverse(anatomy.pieces)) {
    const bool is_start_rule = piece.depth == 0 && anatomy.pieces.size() > 1;
    if (piece.begin == piece.end || is_start_rule) continue;
    Bar& bar = bars.emplace_back(Bar{(piece.is_import ? "@" : "") + std::string(piece.maker), cut_at(piece.begin),
                                     cut_at(piece.end), piece.is_import});
    const auto under = std::span(widths).subspan(bar.first, bar.end - bar.first);
    const float lacking = width_of(bar.label) + px(16) - std::accumulate(under.begin(), under.end(), 0.0F);
    for (float& width : under) width += std::max(lacking, 0.0F) / static_cast<float>(under.size());
    const auto filled = std::span(rows_filled).subspan(bar.first, under.size());
    bar.row = std::ranges::max(filled);
    std::ranges::fill(filled, bar.row + 1);
  }

  std::vector<float> lefts(cuts.size());
  std::partial_sum(widths.begin(), widths.end(), lefts.begin() + 1);
  const ImVec2 corner =
      ImGui::GetCursorScreenPos() + ImVec2(std::max(ImGui::GetContentRegionAvail().x - lefts.back(), 0.0F) / 2, 0);
  const float text_height = px(kTextSize + 6);
  const float row_height = px(23);
  for (size_t index = 0; index < widths.size(); ++index) {
    const UseFont font(kTextSize);
    draw_centred(stretch(index), corner + ImVec2(lefts[index], 0), corner + ImVec2(lefts[index + 1], text_height),
                 palette().text);
  }
  for (const Bar& bar : bars) {
    const ImVec2 min =
        corner + ImVec2(lefts[bar.first] + px(1), text_height + static_cast<float>(bar.row) * row_height);
    const ImVec2 max(corner.x + lefts[bar.end] - px(1), min.y + row_height - px(3));
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, ImGui::GetColorU32(palette().control), px(4));
    draw_centred(bar.label, min, max, bar.is_import ? palette().special : palette().reference);
  }
  const int rows = rows_filled.empty() ? 0 : std::ranges::max(rows_filled);
  ImGui::Dummy({lefts.back(), text_height + static_cast<float>(rows) * row_height});
}

}  // namespace onoma::ui
