#pragma once

#include "onoma/automaton/acceptor.h"
#include "onoma/rules/rules.h"
#include "onoma/text/alphabet.h"

namespace onoma {

/// Accepts the names in which the rules' spelling table, or else Plain, reads as many syllables as they allow.
Acceptor syllable_acceptor(const Rules& rules, const Alphabet& alphabet);

}  // namespace onoma
