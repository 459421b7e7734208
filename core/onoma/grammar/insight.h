#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "onoma/grammar/checked_grammar.h"
#include "onoma/rules/count.h"

// What an editor shows of a grammar, beside its names.
namespace onoma {

struct RuleSample {
  std::optional<Count> count;  ///< nothing if the rule has a fault, or needs a variable that is set elsewhere
  std::vector<std::string> texts;
};

/// The rule's distinct texts, before any rule of the style or capital. An empty text counts as one, and is not shown.
RuleSample sample_rule(const std::shared_ptr<const CheckedGrammar>& grammar, uint32_t rule, size_t texts,
                       const Task& task = {});

/// Which rule made each part of the name that a Generator of `pool` and `random` gives after `skipped` others.
std::optional<Anatomy> dissect(const CheckedGrammar& grammar, const std::shared_ptr<const Pool>& pool, Random random,
                               size_t skipped, const Task& task = {});

}  // namespace onoma
