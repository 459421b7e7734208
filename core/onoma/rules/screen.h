#pragma once

#include <optional>
#include <string>

#include "onoma/automaton/acceptor.h"
#include "onoma/text/alphabet.h"

namespace onoma {

/// Accepts the names that hold none of the offensive words in assets/screen.txt, whatever their case and accents.
Acceptor make_screen(const Alphabet& alphabet);

/// The word for which the screen would stop a name, if any.
std::optional<std::string> offensive_word_in(std::string_view name);

}  // namespace onoma
