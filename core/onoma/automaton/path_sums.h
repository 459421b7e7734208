#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "onoma/automaton/automaton.h"

namespace onoma {

/// Whether each word weighs what the automaton says, or 1.
enum class Weighing : uint8_t { ByOdds, Even };

inline float weigh(float weight, Weighing weighing) { return weighing == Weighing::Even && weight > 0 ? 1 : weight; }

/// The same paths, each of weight 1.
std::shared_ptr<const Automaton> with_even_odds(const Automaton& automaton);

/// The total weight of the words of each length from 0 to `longest`. Weighed evenly these are counts, exact below 2^53.
std::vector<double> weight_by_length(const Automaton& automaton, size_t longest, Weighing weighing,
                                     const Task& task = {});

/// For each state and each number of letters written so far, the weight of all the ways to finish a word. Choosing
/// every step in proportion to its mass draws a word with exactly its odds, and never meets a dead end.
///
/// Length is an index of this table and not part of the state, so a rule on length costs no edges.
class PathSums {
 public:
  /// A word of n letters weighs length_weights[n] times as much; there are none beyond the last.
  /// Null if the table would be over budget.
  static std::shared_ptr<const PathSums> make(std::shared_ptr<const Automaton> automaton,
                                              std::vector<double> length_weights, const Task& task = {});

  /// Lasts as long as this does.
  runtime::Graph graph() const;

  /// Calls visit(word) for every path, in the order of their letters.
  void for_each_word(const std::function<void(Word)>& visit) const;

 private:
  std::shared_ptr<const Automaton> automaton_;
  std::vector<double> length_weights_;
  std::vector<runtime::Graph::Layer> layers_;
  std::vector<double> sums_;
};

}  // namespace onoma
