#include "onoma/automaton/minimise.h"

#include <bit>

namespace onoma {

Automaton minimise(const Automaton& automaton, std::span<const double> end_weights) {
  // Going backwards, a state's future is its row of letters, merged targets and shares, written as one word.
  constexpr size_t kFields = 3;
  WordSet rows;
  std::vector<State> merged(automaton.states());
  std::vector<double> masses(automaton.states());
  std::u32string row;
  for (auto state = static_cast<State>(automaton.states()); state-- > 0;) {
    const double ending = end_weights.empty() ? automaton.end_weight(state) : end_weights[state];
    double mass = ending;
    for (const Edge& edge : automaton.edges(state)) mass += edge.weight * masses[edge.to];
    if (mass == 0 && state > 0) continue;
    masses[state] = std::max(mass, 1e-250);
    const auto share_of = [&](double part) {
      return std::bit_cast<char32_t>(part > 0 ? to_weight(part / mass) : 0.0F);
    };
    row.assign(1, share_of(ending));
    for (const Edge& edge : automaton.edges(state)) {
      if (masses[edge.to] > 0) row += {edge.letter, merged[edge.to], share_of(edge.weight * masses[edge.to])};
    }
    merged[state] = rows.insert(row).first;
  }

  Automaton smallest;
  for (State number = merged[0] + 1; number-- > 0;) {
    const Word fields = rows[number];
    for (size_t at = 1; at < fields.size(); at += kFields)
      smallest.add_edge({fields[at], merged[0] - fields[at + 1], std::bit_cast<float>(fields[at + 2])});
    smallest.finish_state(std::bit_cast<float>(fields[0]));
  }
  return smallest;
}

}  // namespace onoma
