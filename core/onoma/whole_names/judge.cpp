#include "onoma/whole_names/judge.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "onoma/base/assets.h"
#include "onoma/base/strings.h"

namespace onoma {
namespace {

/// Weights are written as whole numbers of this, which every system reads alike.
constexpr float kUnit = 0x1p-14F;

template <class AnyJudge, class Visit>
void for_each_row(AnyJudge& judge, Visit visit) {
  for (auto& row : judge.weights) visit(row);
  for (auto* row : {&judge.biases, &judge.to_real, &judge.to_ships}) visit(*row);
}

}  // namespace

Judge Judge::read(std::string_view text) {
  Judge judge;
  const auto lines = data_rows(text);
  size_t line = 0;
  for_each_row(judge, [&](Row& row) {
    for (size_t unit = 0; line < lines.size() && unit < row.size(); ++unit) {
      const std::string_view number = lines[line].at(unit);
      int units = 0;
      std::from_chars(number.data(), number.data() + number.size(), units);
      row[unit] = static_cast<float>(units) * kUnit;
    }
    ++line;
  });
  return judge;
}

std::string Judge::write() const {
  std::string text;
  for_each_row(*this, [&](const Row& row) {
    for (const float weight : row) text += fmt::format("{} ", std::lround(weight / kUnit));
    text.back() = '\n';
  });
  return text;
}

const Judge& Judge::built_in() {
  static const Judge judge = read(assets::judge_weights());
  return judge;
}

Judge::Row Judge::units_for(const Evidence& evidence) const {
  Row units = biases;
  for (size_t input = 0; input < evidence.size(); ++input) {
    const float value = evidence[input];
    const float* row = weights[input].data();
    float* sums = units.data();
    for (size_t unit = 0; unit < std::tuple_size_v<Row>; ++unit) sums[unit] += row[unit] * value;
  }
  for (size_t unit = 0; unit < kHiddenUnits; ++unit) units[unit] = std::max(units[unit], 0.0F);
  return units;
}

Verdict Judge::verdict_of(const Row& units) const {
  Verdict verdict{units[kHiddenUnits], units[kHiddenUnits + 1]};
  for (size_t unit = 0; unit < kHiddenUnits; ++unit) {
    verdict.real += to_real[unit] * units[unit];
    verdict.ships += to_ships[unit] * units[unit];
  }
  return verdict;
}

}  // namespace onoma
