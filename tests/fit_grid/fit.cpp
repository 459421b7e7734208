#include "tests/fit_grid/fit.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <ranges>
#include <string>
#include <utility>

namespace onoma::fit_grid {
namespace {

using Values = std::span<const double>;

constexpr int kRounds = 150;
constexpr double kSharpness = 6;  // an alignment that costs 1 more is e to this power less likely
constexpr double kPreferenceMargin = 0.03;

/// How much each kind of evidence counts, and how hard weights are held to their priors.
struct Balance {
  double alignments;
  double ratings;
  double preferences;
  double general_pull;
  double refining_pull;
};
constexpr Balance kForLikeness{0.02, 1000, 200, 1500, 1000};
constexpr Balance kForAlignment{1, 0, 0, 30, 200};

/// Where fitting starts, and what the data must pull each weight away from. The others are 0. These are the grid that
/// articulation gives, save that listeners miss a weak vowel, or one consonant of a cluster, less than other sounds.
double prior_of(const std::string& name) {
  static const std::map<std::string, double> priors{
      {"general vowels", 0.66},      {"general height", 0.04},     {"general backness", 0.15},
      {"general rounding", 0.1},     {"general length", 0.05},     {"general nasalising", 0.05},
      {"general weak-vowel", -0.25}, {"general consonants", 0.5},  {"general articulation", 0.5},
      {"general mixed", 1.35},       {"general kin", -0.4},        {"general tones", 0.5},
      {"general unrelated", 2},      {"general gap", 0.65},        {"general other-syllable", 0.08},
      {"gap obstruent #_C", -0.08},  {"gap obstruent C_#", -0.08}, {"gap sonorant C_V", -0.08},
      {"gap sonorant V_C", -0.08}};
  return priors.contains(name) ? priors.at(name) : 0;
}

double cost_of(const Costs& column, Values costs) { return costs[column[0]] + costs[column[1]] + costs[column[2]]; }

void add_slope(const Costs& column, double slope, std::span<double> slopes) {
  for (const size_t cost : column) slopes[cost] += slope;
}

/// Calls visit(from, to, column, move) for each step between cells, those into earlier cells first.
template <class Visit>
void for_each_step(const Lattice& lattice, Visit visit) {
  const size_t width = lattice.inserts.size() + 1;
  for (size_t row = 0; row <= lattice.drops.size(); ++row) {
    for (size_t column = 0; column < width; ++column) {
      const size_t cell = row * width + column;
      if (column > 0) visit(cell - 1, cell, lattice.inserts[column - 1], 'i');
      if (row > 0) visit(cell - width, cell, lattice.drops[row - 1], 'd');
      if (row > 0 && column > 0)
        visit(cell - width - 1, cell, lattice.pairs[(row - 1) * (width - 1) + column - 1], 'p');
    }
  }
}

size_t cells_of(const Lattice& lattice) { return (lattice.drops.size() + 1) * (lattice.inserts.size() + 1); }

/// Ties are broken as AlignmentTable::best breaks them.
std::string best_moves(const Lattice& lattice, Values costs) {
  std::vector<double> least(cells_of(lattice), std::numeric_limits<double>::infinity());
  std::vector<std::pair<size_t, char>> came_by(least.size());
  least[0] = 0;
  for_each_step(lattice, [&](size_t from, size_t to, const Costs& column, char move) {
    if (least[from] + cost_of(column, costs) > least[to] - 1e-9) return;
    least[to] = least[from] + cost_of(column, costs);
    came_by[to] = {from, move};
  });
  std::string moves;
  for (size_t cell = least.size() - 1; cell > 0; cell = came_by[cell].first) moves += came_by[cell].second;
  return {moves.rbegin(), moves.rend()};
}

std::vector<Costs> columns_of(const Lattice& lattice, const std::string& moves) {
  std::vector<Costs> columns;
  size_t row = 0;
  size_t column = 0;
  for (const char move : moves) {
    columns.push_back(move == 'p'   ? lattice.pairs[row * lattice.inserts.size() + column]
                      : move == 'd' ? lattice.drops[row]
                                    : lattice.inserts[column]);
    if (move != 'i') ++row;
    if (move != 'd') ++column;
  }
  return columns;
}

/// Two words' similarity, and how it moves with the costs.
struct Similarity {
  Similarity(const Lattice& lattice, Values costs)
      : columns(columns_of(lattice, best_moves(lattice, costs))),
        mean_length(static_cast<double>(lattice.drops.size() + lattice.inserts.size()) / 2) {
    for (const Costs& column : columns) value -= cost_of(column, costs) / mean_length;
  }

  void raise(double worth, std::span<double> slopes) const {
    for (const Costs& column : columns) add_slope(column, worth / mean_length, slopes);
  }

  std::vector<Costs> columns;
  double mean_length;
  double value = 1;
};

/// The slope of minus the log of the linguists' alignment's odds, by the forward-backward method.
void learn(const Aligned& example, Values odds, double worth, std::span<double> slopes) {
  struct Step {
    size_t from;
    size_t to;
    Costs column;
    double odds;
  };
  std::vector<Step> steps;
  std::vector<double> forward(cells_of(example.lattice));
  std::vector<double> backward(forward.size());
  steps.reserve(3 * forward.size());
  forward.front() = 1;
  backward.back() = 1;
  for_each_step(example.lattice, [&](size_t from, size_t to, const Costs& column, char) {
    steps.push_back({from, to, column, odds[column[0]] * odds[column[1]] * odds[column[2]]});
    forward[to] += forward[from] * steps.back().odds;
  });
  for (const auto& step : std::views::reverse(steps)) {
    const double onward = step.odds * backward[step.to];
    backward[step.from] += onward;
    add_slope(step.column, -worth * kSharpness * forward[step.from] * onward / forward.back(), slopes);
  }
  for (const Costs& column : columns_of(example.lattice, example.moves)) add_slope(column, worth * kSharpness, slopes);
}

/// Centres the values on 0 and scales them to a length of 1. Returns their length before that scaling.
double standardise(std::vector<double>& values) {
  const double mean = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
  for (double& value : values) value -= mean;
  const double length = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
  for (double& value : values) value /= length;
  return length;
}

struct Correlation {
  Correlation(std::span<const Rated> set, Values costs) {
    for (const Rated& pair : set) {
      scored.push_back(similarities.emplace_back(pair.lattice, costs).value);
      heard.push_back(pair.rating);
    }
    spread = standardise(scored);
    standardise(heard);
    r = std::inner_product(scored.begin(), scored.end(), heard.begin(), 0.0);
  }

  void raise(double worth, std::span<double> slopes) const {
    for (size_t at = 0; at < heard.size(); ++at)
      similarities[at].raise(worth * (heard[at] - r * scored[at]) / spread, slopes);
  }

  std::vector<Similarity> similarities;
  std::vector<double> scored;
  std::vector<double> heard;
  double spread;
  double r;
};

void learn(const Preference& preference, Values costs, double worth, std::span<double> slopes) {
  const Similarity closer(preference.closer, costs);
  const Similarity farther(preference.farther, costs);
  const double shortfall = 1 / (1 + std::exp((closer.value - farther.value - kPreferenceMargin) * 100));
  closer.raise(worth * shortfall, slopes);
  farther.raise(-worth * shortfall, slopes);
}

double least_of(const GridFeatures& features) { return features.least_hundredths() / 100.0; }

}  // namespace

std::vector<double> costs_under(const Examples& examples, Values weights) {
  std::vector<double> costs;
  for (const GridFeatures& features : examples.costs) {
    double sum = 0;
    for (const auto& [weight, hundredths] : features.terms()) sum += weights[weight] * hundredths / 100;
    costs.push_back(std::max(sum, least_of(features)));
  }
  return costs;
}

std::vector<double> fit(const Examples& examples, const std::function<bool(size_t)>& uses_family,
                        const std::function<bool(size_t)>& uses_ratings) {
  const Balance balance = examples.job == GridJob::Likeness ? kForLikeness : kForAlignment;
  std::vector<double> priors;
  std::vector<double> pulls;
  for (const std::string& name : grid_weight_names()) {
    priors.push_back(prior_of(name));
    pulls.push_back(name.starts_with("general") ? balance.general_pull : balance.refining_pull);
  }
  std::vector<double> weights = priors;
  std::vector<double> momentum(weights.size());
  std::vector<double> mean_square(weights.size());
  for (int round = 1; round <= kRounds; ++round) {
    const std::vector<double> costs = costs_under(examples, weights);
    std::vector<double> odds(costs.size());
    std::ranges::transform(costs, odds.begin(), [](double cost) { return std::exp(-kSharpness * cost); });
    std::vector<double> slopes(costs.size());
    for (const Aligned& example : examples.aligned) {
      if (uses_family(example.family)) learn(example, odds, balance.alignments, slopes);
    }
    for (size_t set = 0; set < examples.rating_sets.size(); ++set) {
      if (uses_ratings(set)) Correlation(examples.rating_sets[set], costs).raise(balance.ratings, slopes);
    }
    for (const Preference& preference : examples.preferences) learn(preference, costs, balance.preferences, slopes);

    std::vector<double> gradient(weights.size());
    for (size_t at = 0; at < costs.size(); ++at) {
      if (slopes[at] > 0 && costs[at] <= least_of(examples.costs[at])) continue;
      for (const auto& [weight, hundredths] : examples.costs[at].terms())
        gradient[weight] += slopes[at] * hundredths / 100;
    }
    // Adam (Kingma and Ba), with a step that shrinks to nothing.
    const double step = 0.03 * (kRounds - round + 1) / kRounds;
    for (size_t at = 0; at < weights.size(); ++at) {
      const double slope = gradient[at] + pulls[at] * (weights[at] - priors[at]);
      momentum[at] = std::lerp(slope, momentum[at], 0.8);
      mean_square[at] = std::lerp(slope * slope, mean_square[at], 0.95);
      weights[at] -= step * momentum[at] / (std::sqrt(mean_square[at] / (1 - std::pow(0.95, round))) + 1e-6);
    }
  }
  return weights;
}

bool aligns_exactly(const Aligned& example, Values costs) {
  return best_moves(example.lattice, costs) == example.moves;
}

double correlation(std::span<const Rated> set, Values costs) { return Correlation(set, costs).r; }

}  // namespace onoma::fit_grid
