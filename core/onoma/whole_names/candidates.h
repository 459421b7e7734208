#pragma once

#include "onoma/rules/rule_set.h"
#include "onoma/whole_names/source_index.h"

namespace onoma {

/// Words that are worth judging: those that analogies vouch for, heads spliced to tails, and walks of the chain. Each
/// fits the rules, is one that the chain can write, and is no piece of a source name. They depend on no seed.
Words gather_candidates(const SourceIndex& index, const Model& chain, const Rules& rules, const Task& task = {});

}  // namespace onoma
