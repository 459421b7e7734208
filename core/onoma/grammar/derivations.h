#pragma once

#include <optional>
#include <string>
#include <vector>

#include "onoma/grammar/checked_grammar.h"

// Going through a grammar's derivations one by one.
namespace onoma {

/// The text and odds of every derivation of `part` with up to `longest` letters; nothing if there are over `most`.
std::optional<std::vector<WeightedText>> list_derivations(const CheckedGrammar& grammar, const Part& part,
                                                          size_t longest, size_t most, const Task& task = {});

/// One way in which `rule` gives `name`, if a search of bounded length finds one.
std::optional<Anatomy> find_derivation(const CheckedGrammar& grammar, uint32_t rule, std::string_view name,
                                       const Task& task = {});

}  // namespace onoma
