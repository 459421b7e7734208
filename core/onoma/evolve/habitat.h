#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "onoma/evolve/mouthfeel.h"
#include "onoma/evolve/script_letters.h"
#include "onoma/phonetics/scorer.h"
#include "onoma/phonetics/spelling.h"
#include "onoma/rules/rule_set.h"
#include "onoma/taste/taste.h"
#include "onoma/text/letter_case.h"

namespace onoma {

/// The pieces, in lower case, that the rules or the designer's taste would have in a name.
struct Wishes {
  Wishes(const Rules& rules, const Taste& taste);

  std::vector<std::string> starts;
  std::vector<std::string> ends;
  std::vector<std::string> contains;
};

/// What every seed of a style evolves in. Constant, so threads may share it.
struct Habitat {
  /// `seeds` are spellings: the source, from which results take their capitals and their script. Throws Error if a rule
  /// is malformed.
  Habitat(std::shared_ptr<const Scorer> its_scorer, const Spelling& spelling, const Entries& like,
          const Rules& its_rules, std::span<const std::string> seeds, Taste its_taste = {}, const Task& task = {});

  /// Lower-case letters in the alphabet of the rules, if it has them.
  std::optional<std::u32string> word_of(std::string_view letters) const;

  /// Lower-case letters with a name's capitals, if the alphabet has them.
  std::optional<std::string> capitalised(const std::string& letters) const;

  /// The same, if they pass the rules.
  std::optional<std::string> admit(const std::string& letters, Filter& filter) const;
  Filter filter() const { return {script, rules}; }

  /// Whether the designer took this sound of English out of the grid.
  bool lacks(const Sound& sound) const;

  std::shared_ptr<const Scorer> scorer;
  Sounds inventory;
  Speller speller;
  bool is_english;
  std::vector<std::pair<Sound, std::string>> usual_letters;  ///< how the table prefers to write each sound
  Mouthfeel mouthfeel;
  Taste taste;
  Wishes wishes;
  ScriptLetters scripts;
  CaseRules case_rules;
  Script script;
  RuleSet rules;

 private:
  std::optional<std::u32string> learned_word(const std::string& letters) const;

  tsl::robin_map<std::string, Letter, Hash, std::equal_to<>> numbers_;  // of the alphabet's letters
};

/// The pieces of a rule such as "starts with", in lower case.
std::vector<std::string> pieces_of(std::string_view rule);

}  // namespace onoma
