#pragma once

#include <span>
#include <vector>

#include "onoma/automaton/automaton.h"

namespace onoma {

/// The same words with the same odds, as the fewest states whose weights each sum to 1. Every edge of `automaton` must
/// lead to a later state, and so does every edge of the result. `end_weights`, if given, replace the automaton's own.
Automaton minimise(const Automaton& automaton, std::span<const double> end_weights = {});

/// Words with weights, where a repeated word's add up.
class WeightedWords {
 public:
  void add(Word word, double weight) {
    const auto [number, is_new] = words_.insert(word);
    if (is_new) weights_.push_back(0);
    weights_[number] += std::max(weight, 1e-250);
  }

  size_t size() const { return words_.size(); }
  Automaton trie(const Task& task = {}) const { return make_trie(words_.words(), weights_, task); }

 private:
  WordSet words_;
  std::vector<double> weights_;
};

}  // namespace onoma
