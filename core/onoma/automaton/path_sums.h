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

/// The total weight of the words of each length from 0 to `longest`. Weighed evenly these are counts, exact below 2^53.
std::vector<double> weight_by_length(const Automaton& automaton, size_t longest, Weighing weighing,
                                     const Task& task = {});

/// The most sums that a PathSums may hold: 512 MB.
inline constexpr size_t kSumBudget = 64'000'000;

/// For each state and each number of letters written so far, the weight of all the ways to finish a word. Choosing
/// every step in proportion to its mass draws a word with exactly its odds, and never meets a dead end.
///
/// Length is an index of this table and not part of the state, so a rule on length costs no edges.
class PathSums {
 public:
  /// A word of n letters weighs length_weights[n] times as much; there are none beyond the last.
  /// Null if the table would be over kSumBudget.
  static std::shared_ptr<const PathSums> make(std::shared_ptr<const Automaton> automaton,
                                              std::vector<double> length_weights, Weighing weighing,
                                              const Task& task = {});

  const Automaton& automaton() const { return *automaton_; }

  /// No word has more letters than this.
  size_t longest() const { return layers_.size() - 1; }

  /// 0 only if there is no word at all.
  double total() const { return at(0, 0); }

  /// Replaces `masses` with that of each of the state's edges and, last, that of ending the word there.
  void step_masses(size_t length, State state, std::vector<double>& masses) const;

  double weight_of(const Edge& edge) const { return weighing_ == Weighing::Even ? 1 : edge.weight; }

  /// Keeps a sum that is not 0 far enough from it that no weight can multiply it down to 0.
  static double keep_alive(double sum) { return sum > 0 ? std::max(sum, 1e-250) : 0; }

  /// Calls visit(word) for every path, in the order of their letters.
  void for_each_word(const std::function<void(Word)>& visit) const;

 private:
  /// The sums of a run of states that holds all those reachable in some number of letters.
  struct Layer {
    State first = 0;
    std::vector<double> sums;
  };

  double at(size_t length, State state) const {
    return length < layers_.size() ? layers_[length].sums[state - layers_[length].first] : 0;
  }
  double end_mass(size_t length, State state) const;
  void visit_words(std::u32string& word, State state, const std::function<void(Word)>& visit) const;

  std::shared_ptr<const Automaton> automaton_;
  std::vector<double> length_weights_;
  Weighing weighing_ = Weighing::ByOdds;
  std::vector<Layer> layers_;
};

}  // namespace onoma
