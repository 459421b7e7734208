#pragma once

#include "onoma/automaton/automaton.h"
#include "onoma/markov/grams.h"

// Chains as automata over tokens: an edge's letter is its token less one, which at step 1 is the letter itself.
// Weights are raised to the power of 1 / temperature.
namespace onoma {

/// Only what the source has after each context of `order` tokens, in proportion to its weight or else evenly.
/// Each state's weights sum to 1.
Automaton plain_chain(const Grams& grams, int order, bool counts, double temperature, const Task& task = {});

/// Kneser-Ney odds for every token that the source has after the previous one. So it accepts just what the plain chain
/// of order 1 does. Clusters of consonants or vowels that the source lacks are made rare.
///
/// Below a temperature of 1, a state's weights are not scaled back up to 1. That favours names that are likely as a
/// whole, where scaling would favour the likeliest next letter even when it leads into a corner.
Automaton smoothed_chain(const Grams& grams, int order, bool counts, double temperature, const Task& task = {});

/// The same chain with each token spelled out, one edge a letter.
Automaton spell_out(const Automaton& chain, const Grams& grams, const Task& task = {});

/// Wherever a name could end, it may also go on as a new name would start. A letter that the state already has keeps
/// its own edge, so the result is still deterministic.
Automaton with_restarts(const Automaton& chain);

}  // namespace onoma
