#include "onoma/evolve/drift.h"

#include <algorithm>
#include <set>

#include "onoma/base/portable_math.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

std::vector<ContextRule> directed_changes(const Grid& grid) {
  std::vector<ContextRule> changes;
  std::ranges::copy_if(*grid.rules, std::back_inserter(changes), [](const ContextRule& rule) {
    return rule.score > kOnePoint / 2 && !(rule.from.empty() && rule.to.empty());
  });
  std::set<std::pair<std::string, std::string>> pairs;
  for (const auto& [cell, points] : *grid.cells) pairs.insert({cell, {cell.second, cell.first}});
  for (const auto& [from, to] : pairs) {
    const Points points = grid.value(read_sound(from), read_sound(to));
    if (points > 0 && points > grid.value(read_sound(to), read_sound(from)))
      changes.push_back({.from = from, .to = to, .score = points});
  }
  return changes;
}

/// In a random order, in which those that score more tend to come first.
std::vector<ContextRule> shuffled(const std::vector<ContextRule>& changes, Random& random) {
  std::multimap<double, const ContextRule*> by_time;
  for (const ContextRule& change : changes)
    by_time.emplace(-portable::log(1 - random.fraction()) / to_score(change.score), &change);
  std::vector<ContextRule> result;
  for (const auto& [time, change] : by_time) result.push_back(*change);
  return result;
}

std::string with_capitals(const std::string& letters) {
  std::string name;
  for (const auto letter : split_letters(letters))
    name += name.empty() || name.back() == ' ' || name.back() == '-' ? capital(letter) : std::string(letter);
  return tidy(name);
}

}  // namespace

std::vector<std::string> Stage::causes() const {
  std::vector<std::string> distinct;
  for (const Change& change : changes) {
    if (std::ranges::count(distinct, change.cause) == 0) distinct.push_back(change.cause);
  }
  return distinct;
}

Drift::Drift(const Grid& grid, const Spelling& spelling, int eras, Random random)
    : speller_(spelling), inventory_(grid.inventory()) {
  constexpr int kErasForPresets = 5;
  std::vector<ContextRule> changes = directed_changes(grid);
  borrows_presets_ = changes.empty();
  for (const SoundChange& preset : sound_changes()) {
    if (borrows_presets_) std::ranges::copy(preset.rules, std::back_inserter(changes));
  }
  for (const Sound& sound : Scorer(Grid{.rules = changes}).outcomes()) {
    if (std::ranges::count(inventory_, sound) == 0) inventory_.push_back(sound);
  }
  // The changes are shared out among the eras, and each has its turn before any has a second.
  const size_t turns = borrows_presets_ ? kErasForPresets : std::max(eras, 1);
  std::vector<ContextRule> waiting;
  for (int era = 0; era < eras; ++era) {
    if (waiting.empty()) waiting = shuffled(changes, random);
    const auto end =
        waiting.begin() + static_cast<ptrdiff_t>(std::min(waiting.size(), (changes.size() + turns - 1) / turns));
    eras_.push_back({Scorer(Grid{.rules = std::vector(waiting.begin(), end)})});
    waiting.erase(waiting.begin(), end);
  }
}

const std::optional<Drift::Outcome>& Drift::outcome(Era& era, const Sounds& sounds, size_t at) const {
  const std::string setting = (at > 0 ? sounds[at - 1].symbol : "") + ' ' + sounds[at].symbol + ' ' +
                              (at + 1 < sounds.size() ? sounds[at + 1].symbol : "");
  const auto [entry, is_new] = era.known.try_emplace(setting);
  std::optional<Outcome>& best = entry->second;
  if (!is_new) return best;
  if (const auto rule = era.scorer.find_rule(sounds, at, nullptr)) best = {*rule, std::nullopt};
  // The earliest rule wins. If it allows several sounds, the one most like the old is taken.
  for (const Sound& sound : inventory_) {
    const auto rule = era.scorer.find_rule(sounds, at, &sound);
    if (!rule || (best && *rule > best->rule)) continue;
    if (!best || *rule < best->rule || !best->sound || likeness(sounds[at], sound) > likeness(sounds[at], *best->sound))
      best = {*rule, sound};
  }
  return best;
}

std::vector<Stage> Drift::follow(const Seed& seed) {
  const Respeller respeller(speller_, seed, inventory_);
  const auto spell = [&](const Sounds& sounds) {
    const std::vector<Writing> writings = respeller.write(sounds, 1);
    return writings.empty() ? "/" + ipa_of(sounds) + "/" : with_capitals(writings.front().letters);
  };
  std::vector<Stage> stages{{seed.name.empty() ? spell(seed.sounds) : seed.name, seed.sounds}};
  for (Era& era : eras_) {
    const Sounds& old = stages.back().sounds;
    Stage stage;
    for (size_t at = 0; at < old.size(); ++at) {
      const std::optional<Outcome>& change = outcome(era, old, at);
      const bool is_all_that_is_left = stage.sounds.empty() && at + 1 == old.size();
      if (!change || (!change->sound && is_all_that_is_left)) {
        stage.sounds.push_back(old[at]);
        continue;
      }
      stage.changes.push_back({old[at].symbol, change->sound ? change->sound->symbol : "", stage.sounds.size(),
                               (*era.scorer.grid().rules)[change->rule].text()});
      if (change->sound) stage.sounds.push_back(*change->sound);
    }
    stage.name = stage.changes.empty() ? stages.back().name : spell(stage.sounds);
    stages.push_back(std::move(stage));
  }
  return stages;
}

}  // namespace onoma
