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
/// Rules that few names pass are intersected with the model, so they cost no retries. Those that most names pass are
/// left to a Filter when that is cheaper, as is a regex that is not finite-state, and anything over budget. Either way
/// a name is drawn with exactly its odds under the rules.
class Pool {
 public:
  /// Throws Error if a rule is malformed, or the model is too large for names of such length.
  Pool(std::shared_ptr<const Model> model, const Rules& rules, const Task& task = {});

  const Model& model() const { return *model_; }
  const RuleSet& rules() const { return rules_; }
  const Rules& given_rules() const { return given_rules_; }

  /// The number of distinct names, if it is known without sampling.
  std::optional<double> exact_count() const { return exact_count_; }

  /// Every name as it is spelled, with odds that sum to 1. The count must be exact.
  std::vector<WeightedText> list_names(const Task& task) const;

  // The rest is only for a model that is an automaton.

  /// Every name is one of these words that passes the filter and is not forbidden.
  const PathSums& candidates() const { return *candidates_; }
  Filter filter() const { return {*model_, rules_, built_in_, check_regex_}; }

  /// Whether a name may have several paths among the candidates.
  bool ambiguous() const { return model_->ambiguous && check_regex_; }

  /// A superset of the names that is as tight, and as small, as could be built.
  const SharedAutomaton& outline() const { return outline_; }

 private:
  /// Calls visit(word, its weight apart from its length's) for every name.
  void for_each_name(const std::function<void(Word, double)>& visit, const Task& task) const;

  bool try_to_build_in(size_t acceptors, const Task& task);
  bool filter_is_enough() const;
  void apply_regex_to_each_name(const Task& task);

  std::shared_ptr<const Model> model_;
  Rules given_rules_;
  RuleSet rules_;
  SharedAutomaton outline_;
  std::optional<double> exact_count_;
  std::shared_ptr<const PathSums> candidates_;
  size_t built_in_ = 0;
  bool check_regex_ = true;
};

/// How many words of `fitting` have an allowed length and are not forbidden.
double count_words(const Automaton& fitting, const RuleSet& rules, const Task& task = {});

}  // namespace onoma
