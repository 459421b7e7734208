#pragma once

#include <string>
#include <vector>

#include "onoma/markov/grams.h"

namespace onoma {

/// What the source has after one context: "ro" → "pe", twice.
struct LearnedRule {
  GramId gram;
  float weight;
};

/// The rules of a chain of `order` whose text holds `search`, heaviest first.
std::vector<LearnedRule> learned_rules(const Grams& grams, int order, std::string_view search = {},
                                       const Task& task = {});

/// "ro → pe ×2". The start and end of a name are written "‹" and "›", and a space "_".
std::string describe(const Grams& grams, LearnedRule rule);

}  // namespace onoma
