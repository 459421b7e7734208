#include "onoma/automaton/determinise.h"

#include <map>
#include <utility>

#include "onoma/base/budgets.h"

namespace onoma {
bool is_deterministic(const Automaton& automaton) {
  for (State state = 0; state < automaton.states(); ++state) {
    const auto edges = automaton.edges(state);
    if (std::ranges::adjacent_find(edges, {}, &Edge::letter) != edges.end()) return false;
  }
  return true;
}

SharedAutomaton determinise(const SharedAutomaton& automaton, size_t longest, const Task& task) {
  if (is_deterministic(*automaton)) return automaton;
  auto result = std::make_shared<Automaton>();
  WordSet subsets;
  std::u32string subset(1, 0);
  subsets.insert(subset);
  std::vector<State> singletons(automaton->states());  // each one's number, once it has one; most subsets are these
  std::vector<uint64_t> moves;
  size_t work = 0;  // edges read, not those made, since large subsets take time but leave few
  size_t depth = 0;
  for (size_t state = 0, depth_end = 1; state < subsets.size(); ++state) {
    task.tick(state, subsets.size());
    if (state == depth_end) {
      ++depth;
      depth_end = subsets.size();
    }
    bool ends = false;
    moves.clear();
    for (const State member : subsets[state]) {
      ends |= automaton->end_weight(member) > 0;
      for (const Edge& edge : depth < longest ? automaton->edges(member) : std::span<const Edge>())
        moves.push_back(uint64_t{edge.letter} << 32U | edge.to);
    }
    work += moves.size();
    if (work > budgets.subset_work) return nullptr;
    if (!std::ranges::is_sorted(moves)) std::ranges::sort(moves);
    moves.erase(std::ranges::unique(moves).begin(), moves.end());
    for (size_t at = 0; at < moves.size();) {
      const auto letter = static_cast<Letter>(moves[at] >> 32U);
      for (subset.clear(); at < moves.size() && moves[at] >> 32U == letter; ++at)
        subset.push_back(static_cast<State>(moves[at]));
      State number = subset.size() == 1 ? singletons[subset[0]] : 0;
      if (number == 0) number = subsets.insert(subset).first;
      if (subset.size() == 1) singletons[subset[0]] = number;
      result->add_edge({letter, number, 1});
    }
    result->finish_state(ends ? 1 : 0);
  }
  return result;
}

double weight_of_all_paths(const Automaton& automaton, Word word) {
  std::map<State, double> arrived{{0, 1}};
  for (const Letter letter : word) {
    for (const auto& [state, weight] : std::exchange(arrived, {})) {
      for (const Edge& edge : std::ranges::equal_range(automaton.edges(state), letter, {}, &Edge::letter))
        arrived[edge.to] += weight * edge.weight;
    }
  }
  double total = 0;
  for (const auto& [state, weight] : arrived) total += weight * automaton.end_weight(state);
  return total;
}

}  // namespace onoma
