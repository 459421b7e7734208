#pragma once

#include "onoma/automaton/intersect.h"
#include "onoma/automaton/path_sums.h"

// For automata in which a state may have several edges for one letter, so that a word may have several paths.
namespace onoma {

/// A deterministic automaton of the same words, right up to `longest` letters, whose weights mean nothing. It is the
/// argument itself if that is deterministic already, and null if it would be over budget.
SharedAutomaton determinise(const SharedAutomaton& automaton, size_t longest, const Task& task = {});

/// The weight of all the word's paths together; weighed evenly, their number.
double weight_of_all_paths(const Automaton& automaton, Word word, Weighing weighing);

}  // namespace onoma
