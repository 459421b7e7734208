#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/text/words.h"
#include "runtime/style.h"

namespace onoma {

using runtime::Edge;
using runtime::State;

/// A weighted automaton over letters. State 0 is the start. A path's weight is the product of the weights of its edges
/// and the end weight of the state that it reaches; weights need not sum to 1. Each word has one path, unless it comes
/// from a grammar; see determinise.h.
///
/// Any numbering of states is correct, but sums are quickest when it is breadth first.
class Automaton {
 public:
  size_t states() const { return end_weights_.size(); }
  size_t edge_count() const { return edges_.size(); }

  /// In the order of their letters.
  std::span<const Edge> edges(State state) const {
    return {edges_.data() + first_edges_[state], edges_.data() + first_edges_[state + 1]};
  }

  /// 0 where no word ends.
  float end_weight(State state) const { return end_weights_[state]; }

  /// For a deterministic automaton. 0 only if the word is not accepted.
  double weight_of(Word word) const;
  bool accepts(Word word) const { return weight_of(word) > 0; }

  /// Its part of a graph, which lasts until it is changed.
  runtime::Graph graph() const { return {.first_edges = first_edges_, .edges = edges_, .end_weights = end_weights_}; }

  /// Adds the next state, whose edges are those added since the previous one.
  void finish_state(float end_weight) {
    end_weights_.push_back(end_weight);
    first_edges_.push_back(static_cast<uint32_t>(edges_.size()));
  }
  void add_edge(Edge edge) { edges_.push_back(edge); }
  void reserve_edges(size_t count) { edges_.reserve(count); }

 private:
  std::vector<Edge> edges_;
  std::vector<uint32_t> first_edges_{0};
  std::vector<float> end_weights_;
};

/// A positive weight as a float that is still positive: however rare, a name stays possible.
inline float to_weight(double weight) {
  return std::max(static_cast<float>(weight), std::numeric_limits<float>::min());
}

/// The paths of both, each with its weight times its automaton's factor. A word that both accept has a path in each.
Automaton either(const Automaton& first, double first_factor, const Automaton& second, double second_factor);

/// Accepts just the distinct `words`, with odds in proportion to `weights`, or even odds if there are none.
Automaton make_trie(const Words& words, std::span<const double> weights = {}, const Task& task = {});

}  // namespace onoma
