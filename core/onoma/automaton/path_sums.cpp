#include "onoma/automaton/path_sums.h"

#include <utility>

namespace onoma {
namespace {

constexpr double kLargestSum = 1e300;

struct StateRun {
  State first = std::numeric_limits<State>::max();
  State end = 0;

  bool empty() const { return end <= first; }
  size_t size() const { return end - first; }
  void include(StateRun other) { first = std::min(first, other.first), end = std::max(end, other.end); }
};

/// For each length that can be reached, a run of states that holds every target of the run before.
std::vector<StateRun> reachable_runs(const Automaton& automaton, size_t longest) {
  std::vector<StateRun> targets(automaton.states());
  for (State state = 0; state < automaton.states(); ++state) {
    for (const Edge& edge : automaton.edges(state)) targets[state].include({edge.to, edge.to + 1});
  }
  std::vector<StateRun> runs{{0, 1}};
  while (runs.size() <= longest) {
    StateRun next;
    for (State state = runs.back().first; state < runs.back().end; ++state) next.include(targets[state]);
    if (next.empty()) break;
    runs.push_back(next);
  }
  return runs;
}

}  // namespace

std::vector<double> weight_by_length(const Automaton& automaton, size_t longest, Weighing weighing, const Task& task) {
  std::vector<double> totals(longest + 1);
  std::vector<double> arrived(automaton.states());
  std::vector<double> next(automaton.states());
  arrived[0] = 1;
  const std::vector<StateRun> runs = reachable_runs(automaton, longest);
  for (size_t length = 0; length < runs.size(); ++length, std::swap(arrived, next)) {
    task.check();
    for (State state = runs[length].first; state < runs[length].end; ++state) {
      const double weight = std::min(std::exchange(arrived[state], 0), kLargestSum);
      if (weight == 0) continue;
      totals[length] = std::min(totals[length] + weight * weigh(automaton.end_weight(state), weighing), kLargestSum);
      if (length == longest) continue;
      for (const Edge& edge : automaton.edges(state)) {
        next[edge.to] += weighing == Weighing::Even ? weight : weight * edge.weight;
      }
    }
  }
  return totals;
}

std::shared_ptr<const PathSums> PathSums::make(std::shared_ptr<const Automaton> automaton,
                                               std::vector<double> length_weights, Weighing weighing,
                                               const Task& task) {
  const std::vector<StateRun> runs = reachable_runs(*automaton, length_weights.size() - 1);
  size_t cells = 0;
  for (const StateRun run : runs) cells += run.size();
  if (cells > kSumBudget) return nullptr;

  auto sums = std::make_shared<PathSums>();
  sums->automaton_ = std::move(automaton);
  sums->length_weights_ = std::move(length_weights);
  sums->weighing_ = weighing;
  sums->layers_.resize(runs.size());
  for (size_t length = runs.size(); length-- > 0;) {
    task.check();
    Layer& layer = sums->layers_[length] = {runs[length].first, std::vector<double>(runs[length].size())};
    const Layer* after = length + 1 < runs.size() ? &sums->layers_[length + 1] : nullptr;
    for (State state = layer.first; state < runs[length].end; ++state) {
      double sum = sums->end_mass(length, state);
      if (after != nullptr) {
        for (const Edge& edge : sums->automaton_->edges(state)) {
          sum += sums->weight_of(edge) * after->sums[edge.to - after->first];
        }
      }
      layer.sums[state - layer.first] = std::min(keep_alive(sum), kLargestSum);
    }
  }
  return sums;
}

double PathSums::end_mass(size_t length, State state) const {
  return weigh(automaton_->end_weight(state), weighing_) * keep_alive(length_weights_[length]);
}

void PathSums::step_masses(size_t length, State state, std::vector<double>& masses) const {
  const auto edges = automaton_->edges(state);
  masses.resize(edges.size() + 1);
  if (length + 1 == layers_.size()) {
    std::ranges::fill(masses, 0);
  } else {
    const Layer& after = layers_[length + 1];
    std::ranges::transform(edges, masses.data(),
                           [even = weighing_ == Weighing::Even, first = after.first, sums = after.sums.data()](
                               const Edge& edge) { return (even ? 1 : edge.weight) * sums[edge.to - first]; });
  }
  masses.back() = end_mass(length, state);
}

void PathSums::for_each_word(const std::function<void(Word)>& visit) const {
  std::u32string word;
  visit_words(word, 0, visit);
}

void PathSums::visit_words(std::u32string& word, State state, const std::function<void(Word)>& visit) const {
  if (end_mass(word.size(), state) > 0) visit(word);
  for (const Edge& edge : automaton_->edges(state)) {
    if (at(word.size() + 1, edge.to) == 0) continue;
    word.push_back(edge.letter);
    visit_words(word, edge.to, visit);
    word.pop_back();
  }
}

}  // namespace onoma
