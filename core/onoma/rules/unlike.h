#pragma once

#include <span>
#include <string>

#include "onoma/automaton/acceptor.h"
#include "onoma/text/alphabet.h"

namespace onoma {

/// Accepts the words that, whatever their case, are neither one of `names` nor its twin: the same but for one letter
/// changed, added or dropped.
Acceptor unlike(std::span<const std::string> names, const Alphabet& alphabet);

/// How many words of a deterministic automaton, of `shortest` to `longest` letters, such an acceptor turns away. It
/// follows only those words, which is far quicker than to intersect the two.
double count_twins(const Automaton& words, const Acceptor& unlike, size_t shortest, size_t longest,
                   const Task& task = {});

}  // namespace onoma
