#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "onoma/evolve/mouthfeel.h"
#include "onoma/phonetics/scorer.h"
#include "onoma/rules/rule_set.h"
#include "onoma/text/letter_case.h"

namespace onoma {

/// What every seed of a style evolves in. Constant, so threads may share it.
struct Habitat {
  /// `seeds` are spellings: the source, from which results take their capitals. Throws Error if a rule is malformed.
  Habitat(std::shared_ptr<const Scorer> its_scorer, const Spelling& spelling, const Entries& like,
          const Rules& its_rules, std::span<const std::string> seeds, const Task& task = {});

  /// Lower-case letters with a name's capitals, if they pass the rules.
  std::optional<std::string> admit(const std::string& letters, Filter& filter) const;
  Filter filter() const { return {script, rules}; }

  std::shared_ptr<const Scorer> scorer;
  Sounds inventory;
  Speller speller;
  Mouthfeel mouthfeel;
  CaseRules case_rules;
  Script script;
  RuleSet rules;
};

}  // namespace onoma
