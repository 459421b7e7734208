#pragma once

#include <optional>
#include <string_view>

#include "onoma/automaton/acceptor.h"
#include "onoma/text/alphabet.h"

namespace onoma {

/// Accepts the names in which a valid Regex occurs, so that it is counted and drawn as exactly as any other rule.
/// Nothing if the pattern needs too many states, or has more than characters, classes, groups, alternatives, repeats,
/// ^ and $: back-references and look-around, say, which must be checked name by name.
std::optional<Acceptor> regex_acceptor(std::string_view pattern, const Alphabet& alphabet);

}  // namespace onoma
