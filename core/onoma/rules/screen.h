#pragma once

#include "onoma/automaton/acceptor.h"
#include "onoma/text/alphabet.h"

namespace onoma {

/// Accepts the names that hold none of the offensive words in assets/screen.txt, whatever their case and accents.
Acceptor make_screen(const Alphabet& alphabet);

}  // namespace onoma
