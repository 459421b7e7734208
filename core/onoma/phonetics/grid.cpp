#include "onoma/phonetics/grid.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/base/assets.h"
#include "onoma/base/strings.h"
#include "onoma/phonetics/grid_model.h"
#include "onoma/phonetics/ipa.h"

namespace onoma {
namespace {

bool is_gap_cell(const Grid::Cells::value_type& cell) {
  return place_of_gap_mark(cell.first.first) || place_of_gap_mark(cell.first.second);
}

}  // namespace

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

const Sounds& gap_marks() {
  static const Sounds marks{{"#∅", "#∅"}, {"∅", "∅"}, {"∅#", "∅#"}};
  return marks;
}

std::optional<GapPlace> place_of_gap_mark(std::string_view symbol) {
  const auto found = std::ranges::find(gap_marks(), symbol, &Sound::symbol);
  return found != gap_marks().end() ? std::optional(static_cast<GapPlace>(found - gap_marks().begin())) : std::nullopt;
}

Sound read_grid_label(std::string_view text) {
  const auto place = place_of_gap_mark(text);
  return place ? gap_mark(*place) : read_sound(text);
}

Points Grid::base_value(const Sound& from, const Sound& to) const {
  const auto place_of = [](const Sound& label) {
    return label.kind == Sound::Kind::Other ? place_of_gap_mark(label.symbol) : std::nullopt;
  };
  const auto added = place_of(from);
  const auto dropped = place_of(to);
  if (added && dropped) return 0;
  if (added || dropped) {
    // A gap takes a sound from one name alone, so the perfect score from which its cost is taken is half a match.
    const GridFeatures features = added ? GridFeatures::of_gap(to, *added) : GridFeatures::of_gap(from, *dropped);
    return gap ? *gap : kOnePoint / 2 - fitted_cost(GridJob::Likeness, features);
  }
  if (from == to) return kOnePoint;
  if (base == Base::Fitted) return kOnePoint - fitted_cost(GridJob::Likeness, GridFeatures::of_change(from, to));
  return base == Base::Features ? likeness(from, to) : kOnePoint / 2;
}

void Grid::set_single_gap(Points points) {
  gap = points;
  cells.edit([](Cells& edited) { std::erase_if(edited, is_gap_cell); });
}

bool Grid::has_single_gap() const { return gap && std::ranges::none_of(*cells, is_gap_cell); }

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
