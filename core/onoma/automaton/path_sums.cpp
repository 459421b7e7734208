#include "onoma/automaton/path_sums.h"

#include <utility>

#include "onoma/base/budgets.h"

namespace onoma {
namespace {

constexpr double kLargestSum = 1e300;

struct StateRun {
  State first = std::numeric_limits<State>::max();
  State end = 0;

  bool empty() const { return end <= first; }
  size_t size() const { return end - first; }
  void include(StateRun other) {
    first = std::min(first, other.first);
    end = std::max(end, other.end);
  }
};

/// For each length that can be reached, a run of states that holds every target of the run before.
std::vector<StateRun> reachable_runs(const Automaton& automaton, size_t longest) {
  constexpr State kBlockSize = 32;
  std::vector<StateRun> targets(automaton.states());
  std::vector<StateRun> targets_of_block(automaton.states() / kBlockSize + 1);
  for (State state = 0; state < automaton.states(); ++state) {
    StateRun run;
    for (const Edge& edge : automaton.edges(state)) run.include({edge.to, edge.to + 1});
    targets[state] = run;
    targets_of_block[state / kBlockSize].include(run);
  }
  std::vector<StateRun> runs{{0, 1}};
  while (runs.size() <= longest) {
    StateRun next;
    for (State state = runs.back().first; state < runs.back().end;) {
      const bool is_whole_block = state % kBlockSize == 0 && state + kBlockSize <= runs.back().end;
      next.include(is_whole_block ? targets_of_block[state / kBlockSize] : targets[state]);
      state += is_whole_block ? kBlockSize : 1;
    }
    if (next.empty()) break;
    runs.push_back(next);
  }
  return runs;
}

/// Keeps a sum that is not 0 far enough from it that no weight can multiply it down to 0.
double keep_alive(double sum) { return sum > 0 ? std::max(sum, 1e-250) : 0; }

void visit_words(const runtime::Graph& graph, std::u32string& word, State state,
                 const std::function<void(Word)>& visit) {
  if (graph.end_mass(word.size(), state) > 0) visit(word);
  for (const Edge& edge : graph.edges_of(state)) {
    if (graph.sum(word.size() + 1, edge.to) == 0) continue;
    word.push_back(edge.letter);
    visit_words(graph, word, edge.to, visit);
    word.pop_back();
  }
}

}  // namespace

std::shared_ptr<const Automaton> with_even_odds(const Automaton& automaton) {
  auto even = std::make_shared<Automaton>();
  for (State state = 0; state < automaton.states(); ++state) {
    for (const Edge& edge : automaton.edges(state)) even->add_edge({edge.letter, edge.to, 1});
    even->finish_state(weigh(automaton.end_weight(state), Weighing::Even));
  }
  return even;
}

std::vector<double> weight_by_length(const Automaton& automaton, size_t longest, Weighing weighing, const Task& task) {
  std::vector<double> totals(longest + 1);
  std::vector<double> arrived(automaton.states());
  std::vector<double> next(automaton.states());
  arrived[0] = 1;
  const std::vector<StateRun> runs = reachable_runs(automaton, longest);
  for (size_t length = 0; length < runs.size(); ++length) {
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
    std::swap(arrived, next);
  }
  return totals;
}

std::shared_ptr<const PathSums> PathSums::make(std::shared_ptr<const Automaton> automaton,
                                               std::vector<double> length_weights, const Task& task) {
  const std::vector<StateRun> runs = reachable_runs(*automaton, length_weights.size() - 1);
  auto made = std::make_shared<PathSums>();
  size_t cells = 0;
  for (const StateRun run : runs) {
    made->layers_.push_back({run.first, static_cast<uint32_t>(cells)});
    cells += run.size();
  }
  if (cells > budgets.sums) return nullptr;

  std::ranges::transform(length_weights, length_weights.begin(), keep_alive);
  made->automaton_ = std::move(automaton);
  made->length_weights_ = std::move(length_weights);
  made->sums_.resize(cells);
  const runtime::Graph graph = made->graph();
  for (size_t length = runs.size(); length-- > 0;) {
    task.check();
    double* cell = &made->sums_[graph.layers[length].offset];
    const bool is_last = length + 1 == runs.size();
    const double* after = cell + runs[length].size();
    const State first_after = is_last ? 0 : runs[length + 1].first;
    for (State state = runs[length].first; state < runs[length].end; ++state) {
      double sum = graph.end_mass(length, state);
      for (const Edge& edge : is_last ? runtime::Span<Edge>() : graph.edges_of(state))
        sum += edge.weight * after[edge.to - first_after];
      *cell++ = std::min(keep_alive(sum), kLargestSum);
    }
  }
  return made;
}

runtime::Graph PathSums::graph() const {
  runtime::Graph graph = automaton_->graph();
  graph.length_weights = length_weights_;
  graph.layers = layers_;
  graph.sums = sums_;
  return graph;
}

void PathSums::for_each_word(const std::function<void(Word)>& visit) const {
  std::u32string word;
  visit_words(graph(), word, 0, visit);
}

}  // namespace onoma
