#pragma once

#include <string_view>

#include "onoma/automaton/acceptor.h"
#include "onoma/text/alphabet.h"

// A mould is a name's shape: C for each consonant, V for each vowel, and anything else, such as a hyphen, as itself.
namespace onoma {

/// Accepts names that have any of the comma-separated moulds. Throws Error if one holds another letter than C and V.
Acceptor typed_moulds(std::string_view moulds, const Alphabet& alphabet);

/// Accepts names that have the mould of any of `source`.
Acceptor moulds_of(const Words& source, const Alphabet& alphabet);

}  // namespace onoma
