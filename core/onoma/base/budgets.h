#pragma once

#include <cstddef>

namespace onoma {

/// How large things may grow before the compiler falls back on a cheaper way. They decide what a style compiles to, and
/// so a change to one gives other names to the styles that it moves across the line.
struct Budgets {
  size_t grams = 500'000;            ///< beyond this many, Auto tries no higher order
  size_t chain_edges = 4'000'000;    ///< beyond this many, a smoothed chain forgets its rarest contexts
  size_t edges = 12'000'000;         ///< of an intersection: about 150 MB. Rules that do not fit become checks
  size_t biased_edges = 6'000'000;   ///< of a model with its taste; a trait that would need more is left out
  size_t sums = 64'000'000;          ///< of a PathSums: 512 MB
  size_t subset_work = 8'000'000;    ///< edges read to determinise; beyond it, names are not counted exactly
  size_t import_edges = 1'500'000;   ///< of a style built into a grammar; beyond it, the grammar is sampled
  double import_listing = 50'000;    ///< a style of up to this many names is built into a grammar as a list
  double regex_listing = 500'000;    ///< up to this many names, a regex that is no acceptor is tried on every one
  double plenty = 1e9;               ///< a pool of this many names is never used up, so it may leave rules as checks
  size_t example_letters = 300'000;  ///< whole names are learned from the heaviest of a source that has more
  size_t triples = 24'000;           ///< looked at for analogies, and one more for each letter of the source
  size_t candidates = 2100;          ///< whole names that are judged, and one more for every six of the source
  size_t unfold_edges = 3'000'000;   ///< of a grammar's automaton; beyond it, its derivations are listed
  size_t grammar_listing = 200'000;  ///< derivations; beyond it, the grammar is sampled
  size_t modifier_listing =
      50'000;  ///< derivations under a modifier such as .reverse; beyond it, there is no unfolding
};

/// Only tests change these, while nothing is being compiled, so that small inputs reach the fallbacks.
inline Budgets budgets;

}  // namespace onoma
