#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/spelling.h"
#include "runtime/words.h"

// A compiled style: arrays of plain numbers, and all that is needed to draw names. docs/drawing.md says how they are
// drawn. Nothing here owns memory, and threads may share all of it.
namespace onoma::runtime {

/// Goes up whenever a change to this folder gives a compiled style other names for a seed.
inline constexpr uint32_t kDrawVersion = 1;

using State = uint32_t;

struct Edge {
  Letter letter;
  State to;
  float weight;  ///< above 0
};

/// A weighted automaton that starts at state 0, with the weight of all the ways to finish a word from each state.
struct Graph {
  /// The sums for words that have some number of letters so far. They cover a run of states from `first`.
  struct Layer {
    State first;
    uint32_t offset;  ///< into `sums`
  };

  Span<uint32_t> first_edges;  ///< by state, and the end of the last
  Span<Edge> edges;            ///< of each state, in the order of their letters
  Span<float> end_weights;     ///< by state
  Span<double> length_weights;
  Span<Layer> layers;  ///< by length; no word goes beyond the last
  Span<double> sums;

  Span<Edge> edges_of(State state) const {
    return {edges.data + first_edges[state], first_edges[state + 1] - first_edges[state]};
  }
  double sum(size_t length, State state) const {
    return length < layers.size ? sums[layers[length].offset + (state - layers[length].first)] : 0;
  }
  double end_mass(size_t length, State state) const { return end_weights[state] * length_weights[length]; }
  bool empty() const { return sum(0, 0) == 0; }
};

/// A rule that is not part of the graph: a deterministic automaton over classes of letters.
struct Check {
  static constexpr State kDead = UINT32_MAX;

  Span<uint32_t> class_of;  ///< by letter
  Span<State> table;        ///< by state, then by class
  Span<uint8_t> accepting;  ///< by state
  size_t classes = 0;
  State start = 0;

  State next(State state, Letter letter) const { return table[state * classes + class_of[letter]]; }

  bool accepts(Word word) const {
    State state = start;
    for (size_t at = 0; at < word.size() && state != kDead; ++at) state = next(state, word[at]);
    return state != kDead && accepting[state] != 0;
  }
};

/// Its names are the words of the graph that pass every check and are not forbidden.
struct Style {
  static constexpr uint64_t kUncounted = UINT64_MAX;

  Graph graph;
  Span<Check> checks;  ///< none is dead at its start
  WordTable forbidden;
  Spelling spelling;
  uint64_t names = kUncounted;

  bool fits(Word word) const {
    return std::all_of(checks.begin(), checks.end(), [&](const Check& check) { return check.accepts(word); }) &&
           !forbidden.contains(word);
  }
};

}  // namespace onoma::runtime
