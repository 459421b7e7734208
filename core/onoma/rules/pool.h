#pragma once

#include <memory>
#include <optional>
#include <string>

#include "onoma/automaton/model.h"
#include "onoma/automaton/path_sums.h"
#include "onoma/rules/rule_set.h"

namespace onoma {

struct WeightedText {
  std::string text;
  double weight;
};

/// The names of a model that fit some rules, ready to be drawn. Constant, so threads may share it.
///
/// Rules are intersected with the model, so that they cost no retries. Those that most names pass are left as checks
/// if the pool is vast, as is anything over budget. Either way a name is drawn with exactly its odds under the rules.
class Pool {
 public:
  /// Throws Error if a rule is malformed, or the model is too large for names of such length.
  Pool(std::shared_ptr<const Model> model, const Rules& rules, const Task& task = {});
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;

  const Model& model() const { return *model_; }
  const RuleSet& rules() const { return rules_; }
  const Rules& given_rules() const { return given_rules_; }

  /// The number of distinct names, if it is known without sampling.
  std::optional<double> exact_count() const { return exact_count_; }

  /// Every name as it is spelled, with odds that sum to 1. The count must be exact.
  std::vector<WeightedText> list_names(const Task& task) const;

  // The rest is only for a model of automata.

  /// The pool as the runtime draws from it, which lasts as long as this does.
  runtime::Style compiled() const;

  /// Whether the names of `compiled` must still be tried against rules().regex.
  bool needs_regex() const { return !rules_.regex.empty() && !exact_count_; }

  /// A superset of the names that is as tight, and as small, as could be built.
  const SharedAutomaton& outline() const { return outline_; }

 private:
  /// Calls visit(word, its weight apart from its length's) for every name.
  void for_each_name(const std::function<void(Word, double)>& visit, const Task& task) const;

  bool broad_rules_are_mild(const Task& task) const;
  bool try_to_build_in(size_t acceptors, const Task& task);
  void apply_regex_to_each_name(const Task& task);

  std::shared_ptr<const Model> model_;
  Rules given_rules_;
  RuleSet rules_;
  std::vector<double> length_weights_;
  SharedAutomaton outline_;
  std::optional<double> exact_count_;
  std::shared_ptr<const PathSums> sums_;
  std::vector<runtime::Check> checks_;
};

/// How many words of `fitting` have an allowed length and are neither forbidden nor like a disliked name.
double count_words(const Automaton& fitting, const RuleSet& rules, const Task& task = {});

}  // namespace onoma
