#pragma once

#include <optional>

#include "onoma/automaton/automaton.h"
#include "onoma/text/alphabet.h"

// Two letters that meet may be read as one: e and an accent, ष् and ण, the jamo of a Hangul syllable.
namespace onoma {

bool has_joining_letters(const Alphabet& alphabet);

/// The same texts with the same paths and weights, but with one edge for each letter as a reader sees it. The joined
/// letters are added to the alphabet. The automaton must have no loop. Nothing if that is over budget.
std::optional<Automaton> join_letters(const Automaton& automaton, Alphabet& alphabet, const Task& task = {});

}  // namespace onoma
