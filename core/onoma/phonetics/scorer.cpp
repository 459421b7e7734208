#include "onoma/phonetics/scorer.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/phonetics/grid_model.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// By how much a cost is less in alignment than in likeness.
Points habit_of(const GridFeatures& features) {
  return fitted_cost(GridJob::Likeness, features) - fitted_cost(GridJob::Alignment, features);
}

}  // namespace

Scorer::Choice::Choice(const std::string& text) {
  const std::string tidied = tidy(text);
  const auto items = split(tidied, ", ");
  anything = items.empty();
  for (const auto item : items) {
    std::string name = item == "V" ? "vowel" : item == "C" ? "consonant" : lower_case(item);
    if (name.size() > 3 && name.ends_with('s') && !name.ends_with("ss")) name.pop_back();
    if (item == "#" || item == ContextRule::kNothing || item == "0") {
      nothing = true;
    } else if (std::ranges::count(sound_classes(), name) > 0) {
      classes.push_back(name);
    } else {
      symbols.push_back(read_sound(item).symbol);
    }
  }
}

bool Scorer::Choice::has(const Sound* sound) const {
  if (sound == nullptr) return nothing;
  return anything || std::ranges::count(symbols, sound->symbol) > 0 ||
         std::ranges::any_of(classes, [&](const std::string& name) { return is_in_class(*sound, name); });
}

Scorer::Scorer(Grid grid, std::shared_ptr<const Cooccurrence> pairs)
    : grid_(std::move(grid)), pairs_(std::move(pairs)) {
  for (const ContextRule& rule : *grid_.rules) {
    try {
      rules_.push_back({Choice(rule.from), Choice(rule.to), Choice(rule.before), Choice(rule.after)});
    } catch (const NotationError& error) {
      throw Error(fmt::format("The context rule {} should name sounds in IPA, or classes such as vowel. {}",
                              in_quotes(rule.text()), error.what()));
    }
  }
}

std::optional<size_t> Scorer::find_rule(std::span<const Sound> seed, size_t at, const Sound* variant) const {
  if (variant != nullptr && *variant == seed[at]) return std::nullopt;
  for (size_t index = 0; index < rules_.size(); ++index) {
    const auto& [from, to, left, right] = rules_[index];
    const bool is_blank = from.anything && to.anything;
    const bool in_setting =
        (left.anything || left.has(sound_before(seed, at))) && (right.anything || right.has(sound_after(seed, at)));
    if (!is_blank && in_setting && from.has(&seed[at]) && to.has(variant)) return index;
  }
  return std::nullopt;
}

Sounds Scorer::outcomes() const {
  Sounds sounds;
  for (const auto& [from, to, left, right] : rules_)
    std::ranges::transform(to.symbols, std::back_inserter(sounds), read_sound);
  return sounds;
}

void Scorer::apply_rule(ColumnScore& score, std::optional<size_t> rule) const {
  score.rule_index = rule;
  if (rule) score.rule = (*grid_.rules)[*rule].score - score.grid;
}

ColumnScore Scorer::change(std::span<const Sound> seed, size_t at, const Sound& variant) const {
  constexpr Points kStep = kOnePoint / 1000;
  ColumnScore score{grid_.value(seed[at], variant)};
  apply_rule(score, find_rule(seed, at, &variant));
  if (pairs_ && variant != seed[at]) {
    const double affinity =
        (pairs_->affinity(sound_before(seed, at), &variant) + pairs_->affinity(&variant, sound_after(seed, at))) / 2;
    score.cooccurrence = std::llround(affinity * static_cast<double>(grid_.company_weight) / kStep) * kStep;
  }
  return score;
}

Points Scorer::surroundings(Setting in_seed, Setting in_variant) const {
  constexpr Points kOtherSyllable = 120'000;
  constexpr Points kOtherNeighbour = 20'000;
  if (!grid_.surroundings) return 0;
  if (grid_.base == Grid::Base::Fitted)
    return -fitted_cost(GridJob::Likeness, GridFeatures::of_settings(in_seed, in_variant));
  return -(in_seed / 9 != in_variant / 9 ? kOtherSyllable : 0) -
         (in_seed / 3 % 3 != in_variant / 3 % 3 ? kOtherNeighbour : 0) -
         (in_seed % 3 != in_variant % 3 ? kOtherNeighbour : 0);
}

Points Scorer::gap_surroundings(const Sound& sound, Setting setting) const {
  if (grid_.gap || !grid_.surroundings) return 0;
  return -fitted_cost(GridJob::Likeness, GridFeatures::of_gap_setting(sound, setting));
}

ColumnScore Scorer::drop(std::span<const Sound> seed, size_t at) const {
  const Setting setting = setting_of(seed, at);
  ColumnScore score{.grid = grid_.value(seed[at], gap_mark(gap_place(setting)))};
  apply_rule(score, find_rule(seed, at, nullptr));
  if (!score.rule_index) score.surroundings = gap_surroundings(seed[at], setting);
  return score;
}

ColumnScore Scorer::add(const Sound& variant, Setting setting) const {
  return {.grid = grid_.value(gap_mark(gap_place(setting)), variant),
          .surroundings = gap_surroundings(variant, setting)};
}

Points Scorer::habit_of_pair(std::span<const Sound> seed, size_t row, std::span<const Sound> variant, size_t column,
                             std::array<Setting, 2> settings) const {
  if (!has_habits()) return 0;
  return (seed[row] != variant[column] ? habit_of(GridFeatures::of_change(seed[row], variant[column])) : 0) +
         habit_of(GridFeatures::of_settings(settings[0], settings[1])) -
         fitted_cost(GridJob::Alignment, GridFeatures::of_pairing(seed, row, variant, column));
}

Points Scorer::habit_of_gap(std::span<const Sound> sounds, size_t at) const {
  if (!has_habits()) return 0;
  const Setting setting = setting_of(sounds, at);
  return habit_of(GridFeatures::of_gap(sounds[at], gap_place(setting))) +
         habit_of(GridFeatures::of_gap_setting(sounds[at], setting)) -
         fitted_cost(GridJob::Alignment, GridFeatures::of_omission(sounds, at));
}

}  // namespace onoma
