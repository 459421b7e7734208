#pragma once

#include <span>
#include <string>

#include "onoma/automaton/acceptor.h"
#include "onoma/text/alphabet.h"

namespace onoma {

/// Accepts the words that, whatever their case, are neither one of `names` nor its twin: the same but for one letter
/// changed, added or dropped.
Acceptor unlike(std::span<const std::string> names, const Alphabet& alphabet);

}  // namespace onoma
