#pragma once

#include <cstdint>
#include <vector>

#include "onoma/automaton/intersect.h"

namespace onoma {

/// A deterministic automaton that gives every word a positive weight, where an Acceptor lets it pass or not. State 0 is
/// the start.
struct WeightedAcceptor {
  struct Move {
    State to;
    float weight;
  };

  std::vector<uint32_t> class_of;  ///< by letter
  size_t classes = 0;
  std::vector<Move> moves;         ///< by state, then by class
  std::vector<float> end_weights;  ///< by state

  const Move& move(State state, Letter letter) const { return moves[state * classes + class_of[letter]]; }
  double weight_of(Word word) const;
};

/// The same paths, each with its weight multiplied by the one that `by` gives its word. Null if that takes more than
/// `budget` edges.
SharedAutomaton reweigh(const Automaton& automaton, const WeightedAcceptor& by, size_t budget, const Task& task = {});

}  // namespace onoma
