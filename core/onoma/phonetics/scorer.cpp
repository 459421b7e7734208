#include "onoma/phonetics/scorer.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

const Sound* before(std::span<const Sound> sounds, size_t at) { return at > 0 ? &sounds[at - 1] : nullptr; }
const Sound* after(std::span<const Sound> sounds, size_t at) {
  return at + 1 < sounds.size() ? &sounds[at + 1] : nullptr;
}

}  // namespace

Setting side_of(const Sound* neighbour) {
  if (neighbour == nullptr || neighbour->kind == Sound::Kind::Tone || neighbour->kind == Sound::Kind::Break) return 0;
  return neighbour->kind == Sound::Kind::Vowel ? 1 : 2;
}

Setting setting_of(std::span<const Sound> sounds, size_t at) {
  // A syllable ends with its tone if the name has tones, and otherwise with its vowel.
  const auto has = [](std::span<const Sound> some, Sound::Kind kind) {
    return std::ranges::find(some, kind, &Sound::kind) != some.end();
  };
  const bool past_first_syllable =
      has(sounds.first(at), has(sounds, Sound::Kind::Tone) ? Sound::Kind::Tone : Sound::Kind::Vowel);
  return static_cast<Setting>((past_first_syllable ? 9 : 0) + 3 * side_of(before(sounds, at)) +
                              side_of(after(sounds, at)));
}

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
        (left.anything || left.has(before(seed, at))) && (right.anything || right.has(after(seed, at)));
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
        (pairs_->affinity(before(seed, at), &variant) + pairs_->affinity(&variant, after(seed, at))) / 2;
    score.cooccurrence = std::llround(affinity * static_cast<double>(grid_.company_weight) / kStep) * kStep;
  }
  return score;
}

Points Scorer::surroundings(Setting in_seed, Setting in_variant) const {
  constexpr Points kOtherSyllable = 120'000;
  constexpr Points kOtherNeighbour = 20'000;
  if (!grid_.surroundings) return 0;
  return -(in_seed / 9 != in_variant / 9 ? kOtherSyllable : 0) -
         (in_seed / 3 % 3 != in_variant / 3 % 3 ? kOtherNeighbour : 0) -
         (in_seed % 3 != in_variant % 3 ? kOtherNeighbour : 0);
}

ColumnScore Scorer::drop(std::span<const Sound> seed, size_t at) const {
  ColumnScore score{grid_.gap};
  apply_rule(score, find_rule(seed, at, nullptr));
  return score;
}

}  // namespace onoma
