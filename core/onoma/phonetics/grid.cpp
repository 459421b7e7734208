#include "onoma/phonetics/grid.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/base/assets.h"
#include "onoma/base/strings.h"
#include "onoma/phonetics/ipa.h"

namespace onoma {

std::string ContextRule::text() const {
  const std::string change = fmt::format("{} → {}", from.empty() ? "any" : from, to.empty() ? "any" : to);
  return before.empty() && after.empty()
             ? change
             : std::string(trim(fmt::format("{} / {}{}_ {}", change, before, before.empty() ? "" : " ", after)));
}

std::vector<std::string> Grid::english_symbols() {
  std::vector<std::string> symbols;
  for (const EnglishSound& english : english_sounds()) symbols.push_back(english.sound.symbol);
  return symbols;
}

Points Grid::base_value(const Sound& from, const Sound& to) const {
  return base == Base::Features ? likeness(from, to) : from == to ? kOnePoint : kOnePoint / 2;
}

Points Grid::value(const Sound& from, const Sound& to) const {
  const auto cell = cells->empty() ? cells->end() : cells->find({from.symbol, to.symbol});
  return cell != cells->end() ? cell->second : base_value(from, to);
}

void Grid::set(Cells& edited, const Sound& from, const Sound& to, Points points) const {
  if (points == base_value(from, to)) {
    edited.erase({from.symbol, to.symbol});
  } else {
    edited[{from.symbol, to.symbol}] = points;
  }
}

Sounds Grid::inventory() const {
  Sounds read(sounds->size());
  std::ranges::transform(*sounds, read.begin(), read_sound);
  return read;
}

const std::vector<SoundChange>& sound_changes() {
  static const std::vector<SoundChange> changes = [] {
    std::vector<SoundChange> all;
    for (const auto& row : data_rows(assets::sound_changes())) {
      const auto cell = [&](size_t index) {
        return std::string(index < row.size() && row[index] != "*" ? row[index] : "");
      };
      const std::string rest = join(std::vector<std::string>(row.begin() + 1, row.end()), " ");
      if (row[0] == "preset") {
        all.push_back({rest});
      } else if (row[0] == "about") {
        all.back().about = rest;
      } else {
        all.back().rules.push_back({cell(0), cell(1), cell(2), cell(3)});
      }
    }
    return all;
  }();
  return changes;
}

void apply(const SoundChange& change, Grid& grid) {
  for (const ContextRule& rule : change.rules) {
    const bool drops = rule.to == ContextRule::kNothing;
    if (!drops && std::ranges::count(*grid.sounds, rule.to) == 0)
      grid.sounds.edit([&](auto& sounds) { sounds.push_back(rule.to); });
    if (!drops && rule.before.empty() && rule.after.empty()) {
      grid.cells.edit(
          [&](Grid::Cells& cells) { grid.set(cells, read_sound(rule.from), read_sound(rule.to), rule.score); });
    } else if (std::ranges::count(*grid.rules, rule) == 0) {
      grid.rules.edit([&](auto& rules) { rules.push_back(rule); });
    }
  }
}

}  // namespace onoma
