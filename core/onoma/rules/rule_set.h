#pragma once

#include <optional>
#include <span>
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
  RuleSet(const Model& model, const Rules& rules);

  size_t shortest = 1;
  size_t longest = 0;

  /// First those that few names may pass (start, end, contents, typed moulds, regex), then those that most usually do.
  std::vector<Acceptor> acceptors;
  size_t narrow_count = 0;

  std::string regex;                   ///< only if it could not be made an acceptor
  const WordSet* forbidden = nullptr;  ///< the model's source, unless that is allowed

  /// By length: the model's weight, or 0 where the rules forbid it.
  std::vector<double> length_weights(const Model& model) const;
};

/// Checks drawn words against the rules that are not part of the automaton. For one thread.
class Filter {
 public:
  /// Skips the first `built_in` acceptors. The model and rules must outlive the filter.
  Filter(const Model& model, const RuleSet& rules, size_t built_in, bool check_regex);

  bool passes(Word word);

 private:
  const Model& model_;
  std::span<const Acceptor> acceptors_;
  std::optional<Regex> regex_;
  std::string text_;
};

}  // namespace onoma
