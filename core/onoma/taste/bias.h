#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "onoma/automaton/model.h"
#include "onoma/automaton/weighted_acceptor.h"
#include "onoma/taste/learn.h"

namespace onoma {

/// All that a taste does to the odds.
struct Bias {
  Bias() = default;
  Bias(Leanings learned, const Taste& taste);

  bool is_level() const { return leanings.empty() && favoured_starts.empty() && favoured_ends.empty(); }

  Leanings leanings;  ///< at the taste's strength
  std::string favoured_starts;
  std::string favoured_ends;

  bool operator==(const Bias&) const = default;
};

/// A bias, compiled for one alphabet.
struct BiasWeights {
  /// Throws Error as Pieces does.
  BiasWeights(const Bias& bias, const Alphabet& alphabet);

  /// What the word's odds are multiplied by.
  double operator()(Word word) const;

  double of_length(size_t letters) const { return by_length[std::min(letters, by_length.size() - 1)]; }

  std::vector<WeightedAcceptor> acceptors;
  std::vector<double> by_length{1};  ///< the last holds for longer names too
  double heaviest = 1;               ///< about the most that a word can get
};

/// The same names, with their odds multiplied by the bias. An acceptor that would take the automaton over budget is
/// left out.
Model biased(Model model, const Bias& bias, const Task& task = {});

}  // namespace onoma
