#pragma once

#include "onoma/automaton/intersect.h"

// For automata in which a state may have several edges for one letter, so that a word may have several paths.
namespace onoma {

bool is_deterministic(const Automaton& automaton);

/// A deterministic automaton of the same words, right up to `longest` letters, whose weights mean nothing. It is the
/// argument itself if that is deterministic already, and null if it would be over budget.
SharedAutomaton determinise(const SharedAutomaton& automaton, size_t longest, const Task& task = {});

/// The weight of all the word's paths together.
double weight_of_all_paths(const Automaton& automaton, Word word);

}  // namespace onoma
