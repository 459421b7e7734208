#include "onoma/phonetics/grid_correction.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>

#include <fmt/format.h>

namespace onoma {
namespace {

constexpr Points kHundredth = kOnePoint / 100;

/// How often an alignment uses each cell that may change, by the cell's place in the search.
using Uses = std::map<size_t, int>;

/// That the changes, each times its use, come to at least `gain`.
struct Demand {
  Uses uses;
  Points gain;
};

/// Meets demands as they come to light, since each change of the grid may raise a new rival.
class Search {
 public:
  using Unmet = std::function<std::vector<Demand>(const std::shared_ptr<const Scorer>&)>;

  explicit Search(const Scorer& scorer) : scorer_(scorer) {}

  Uses uses_of(const AlignmentTable& table, const Alignment& alignment) {
    Uses uses;
    for (const Column& column : alignment.columns) {
      const auto [from, to] = table.cell_of(column);
      if (from == to || column.score.rule_index) continue;
      const auto [known, is_new] = places_.try_emplace({from.symbol, to.symbol}, cells_.size());
      if (is_new) cells_.push_back({from, to, column.score.grid, column.score.grid});
      ++uses[known->second];
    }
    return uses;
  }

  /// By the changes so far.
  Points gain_of(const Uses& uses) const {
    Points gain = 0;
    for (const auto& [cell, count] : uses) gain += count * (cells_[cell].after - cells_[cell].before);
    return gain;
  }

  Points most_gain_of(const Uses& uses) const {
    Points gain = 0;
    for (const auto& [cell, count] : uses) gain += count * headroom(cells_[cell]);
    return gain;
  }

  /// `unmet` says what the grid, as changed so far, still fails to do.
  std::optional<Correction> run(const Unmet& unmet, const Task& task) {
    constexpr size_t kMostRounds = 100;
    for (size_t round = 0; round < kMostRounds; ++round) {
      task.report(round, kMostRounds);
      Correction correction = cells_;
      std::erase_if(correction, [](const CellChange& cell) { return cell.after == cell.before; });
      Grid grid = scorer_.grid();
      apply_correction(correction, grid);
      const std::vector<Demand> fresh = unmet(std::make_shared<const Scorer>(scorer_.with(std::move(grid))));
      if (fresh.empty()) return correction;
      for (const Demand& demand : fresh) add(demand);
      if (!solve()) break;
    }
    return std::nullopt;
  }

 private:
  static Points headroom(const CellChange& cell) {
    const bool is_gap = place_of_gap_mark(cell.from.symbol) || place_of_gap_mark(cell.to.symbol);
    return std::max((is_gap ? 35 : 95) * kHundredth - cell.before, Points{0});
  }

  void add(const Demand& demand) {
    const auto known = std::ranges::find(demands_, demand.uses, &Demand::uses);
    if (known == demands_.end()) return demands_.push_back(demand);
    // Rounding may have undone it.
    known->gain = std::max(known->gain + kHundredth, demand.gain);
  }

  /// Hildreth's method: each demand in turn pushes on its cells as hard as it must. False if they cannot all be met.
  bool solve() {
    constexpr int kMostSweeps = 5000;
    constexpr double kSlack = 1e-7;
    std::vector<double> pushes(demands_.size());
    std::vector<double> pushed(cells_.size());
    const auto change_of = [&](size_t cell) {
      return std::clamp(pushed[cell], std::min(-2 - to_score(cells_[cell].before), 0.0),
                        to_score(headroom(cells_[cell])));
    };
    bool settled = false;
    for (int sweep = 0; sweep < kMostSweeps && !settled; ++sweep) {
      settled = true;
      for (size_t index = 0; index < demands_.size(); ++index) {
        double shortfall = to_score(demands_[index].gain);
        double squares = 0;
        for (const auto& [cell, count] : demands_[index].uses) {
          shortfall -= count * change_of(cell);
          squares += count * count;
        }
        if (squares == 0) return false;
        const double step = std::max(shortfall / squares, -pushes[index]);
        pushes[index] += step;
        for (const auto& [cell, count] : demands_[index].uses) pushed[cell] += count * step;
        settled = settled && std::abs(step) < kSlack;
      }
    }
    for (size_t cell = 0; cell < cells_.size(); ++cell) {
      const double change = change_of(cell);
      const double hundredths = std::copysign(std::ceil(std::abs(change) * 100 - 1e-3), change);
      cells_[cell].after = cells_[cell].before + std::min(std::llround(hundredths) * kHundredth,
                                                          static_cast<long long>(headroom(cells_[cell])));
    }
    return settled;
  }

  const Scorer& scorer_;
  std::map<std::pair<std::string, std::string>, size_t> places_;
  Correction cells_;
  std::vector<Demand> demands_;
};

/// For whichever of the likelier alignments reaches `score` with the least change. It has no uses if none can.
Demand easiest_demand(Search& search, const AlignmentTable& table, Points score) {
  constexpr size_t kTried = 12;
  Demand easiest{{}, score};
  double least_change = std::numeric_limits<double>::infinity();
  for (const Alignment& alignment : table.best_and_runners_up(kTried)) {
    Demand demand{search.uses_of(table, alignment), score};
    demand.gain += search.gain_of(demand.uses);
    for (const Column& column : alignment.columns) demand.gain -= column.score.total();
    if (demand.gain > search.most_gain_of(demand.uses)) continue;
    double squares = 0;
    for (const auto& [cell, count] : demand.uses) squares += count * count;
    const double change = to_score(demand.gain) / std::sqrt(squares);
    if (change >= least_change) continue;
    least_change = change;
    easiest = std::move(demand);
  }
  return easiest;
}

}  // namespace

std::string CellChange::cell_text() const {
  constexpr std::array kPlaces{"at the start", "inside a word", "at the end"};
  if (const auto place = place_of_gap_mark(from.symbol))
    return fmt::format("{} added {}", to.symbol, kPlaces[static_cast<size_t>(*place)]);
  if (const auto place = place_of_gap_mark(to.symbol))
    return fmt::format("{} dropped {}", from.symbol, kPlaces[static_cast<size_t>(*place)]);
  return fmt::format("{} → {}", from.symbol, to.symbol);
}

Correction correction_to_prefer(const AlignmentTable& table, const Alignment& wanted, const Task& task) {
  Search search(table.scorer());
  const Uses wanted_uses = search.uses_of(table, wanted);
  const auto unmet = [&](const std::shared_ptr<const Scorer>& scorer) -> std::vector<Demand> {
    const AlignmentTable changed(scorer, table.seed(), table.variant(), task);
    const Alignment rival = changed.best();
    if (rival.joins_the_same(wanted)) return {};
    const Uses rival_uses = search.uses_of(changed, rival);
    Demand demand{wanted_uses, rival.score - search.gain_of(rival_uses) - wanted.score + kHundredth};
    for (const auto& [cell, count] : rival_uses) demand.uses[cell] -= count;
    std::erase_if(demand.uses, [](const auto& use) { return use.second == 0; });
    return {demand};
  };
  if (auto correction = search.run(unmet, task)) return *std::move(correction);
  throw Error(
      "No change of cells makes this alignment the best, since a rival gains as much from each. A context rule can "
      "tell them apart.");
}

Correction correction_to_bring_close(const Scorer& scorer, std::span<const std::array<Sounds, 2>> pairs, Points least,
                                     const Task& task) {
  Search search(scorer);
  const auto unmet = [&](const std::shared_ptr<const Scorer>& changed) {
    std::vector<Demand> demands;
    for (const auto& [seed, variant] : pairs) {
      const AlignmentTable table(changed, seed, variant, task);
      const Points score = (least * (std::ssize(seed) + std::ssize(variant)) + 1) / 2;
      if (table.score() >= score) continue;
      demands.push_back(easiest_demand(search, table, score));
      if (demands.back().uses.empty())
        throw Error(fmt::format("No change of cells brings /{}/ and /{}/ as close as {}. Ask for less.", ipa_of(seed),
                                ipa_of(variant), score_text(least)));
    }
    return demands;
  };
  if (auto correction = search.run(unmet, task)) return *std::move(correction);
  throw Error(fmt::format("No change of cells brings these pairs as close as {}. Ask for less.", score_text(least)));
}

void apply_correction(const Correction& correction, Grid& grid) {
  grid.cells.edit([&](Grid::Cells& cells) {
    for (const CellChange& change : correction) grid.set(cells, change.from, change.to, change.after);
  });
}

}  // namespace onoma
