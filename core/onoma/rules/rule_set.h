#pragma once

#include <optional>
#include <string>
#include <vector>

#include "onoma/automaton/model.h"
#include "onoma/rules/regex.h"
#include "onoma/rules/rules.h"

namespace onoma {

/// The most letters that the rules allow. With no maximum, that is `usual`, unless they call for longer names.
size_t longest_allowed(const Rules& rules, size_t usual);

/// Rules compiled for one model's alphabet.
struct RuleSet {
  /// Throws Error if a rule is malformed.
  RuleSet(const Script& script, const Rules& rules);

  size_t shortest = 1;
  size_t longest = 0;

  /// First those that few names may pass (start, end, contents, typed moulds, regex, syllables), then those that most
  /// usually do.
  std::vector<Acceptor> acceptors;
  size_t narrow_count = 0;

  std::string regex;                   ///< only if it could not be made an acceptor
  const WordSet* forbidden = nullptr;  ///< the model's source, unless that is allowed

  /// Of the disliked names, if there are any. It stops few words and has many states, so a pool never builds it in.
  std::optional<Acceptor> unlike_disliked;

  /// By length: the model's weight, or 0 where the rules forbid it.
  std::vector<double> length_weights(const Automata& automata) const;
};

/// Judges one word at a time by every rule. For one thread.
class Filter {
 public:
  /// The script and rules must outlive the filter.
  Filter(const Script& script, const RuleSet& rules);

  bool passes(Word word);

 private:
  const RuleSet& rules_;
  runtime::Spelling spelling_;
  std::optional<Regex> regex_;
  std::string text_;
};

}  // namespace onoma
