#include "onoma/automaton/weighted_acceptor.h"

#include <memory>

#include "onoma/automaton/pair_numbers.h"

namespace onoma {

double WeightedAcceptor::weight_of(Word word) const {
  double weight = 1;
  State state = 0;
  for (const Letter letter : word) {
    const Move& taken = move(state, letter);
    weight *= taken.weight;
    state = taken.to;
  }
  return weight * end_weights[state];
}

SharedAutomaton reweigh(const Automaton& automaton, const WeightedAcceptor& by, size_t budget, const Task& task) {
  const auto times = [](double weight, double factor) { return weight > 0 ? to_weight(weight * factor) : 0; };
  auto product = std::make_shared<Automaton>();
  product->reserve_edges(automaton.edge_count());
  PairNumbers pairs(automaton.states());
  pairs.number({0, 0});
  for (size_t state = 0; state < pairs.size(); ++state) {
    task.tick(state, pairs.size());
    const auto [own, other] = pairs[state];
    for (const Edge& edge : automaton.edges(own)) {
      const WeightedAcceptor::Move& move = by.move(other, edge.letter);
      product->add_edge({edge.letter, pairs.number({edge.to, move.to}), times(edge.weight, move.weight)});
    }
    product->finish_state(times(automaton.end_weight(own), by.end_weights[other]));
    if (product->edge_count() > budget) return nullptr;
  }
  return product;
}

}  // namespace onoma
