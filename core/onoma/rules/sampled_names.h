#pragma once

#include <memory>
#include <optional>

#include "onoma/automaton/model.h"
#include "onoma/rules/rule_set.h"

namespace onoma {

/// Draws from a model that is no automaton, and judges each draw by the rules. Such a model's letters are not known in
/// advance, so this numbers them itself, and compiles the rules again when new ones turn up. For one thread.
class SampledNames {
 public:
  SampledNames(const Model& model, const Rules& rules, Random random, Weighing weighing);
  SampledNames(const SampledNames&) = delete;
  SampledNames& operator=(const SampledNames&) = delete;

  struct Draw : Sampler::Draw {
    Word word;  ///< lasts until the next draw
    bool fits = false;
  };
  Draw draw();

  const Anatomy& anatomy() const { return sampler_->anatomy(); }

 private:
  void compile_rules();

  Rules rules_;
  std::shared_ptr<Alphabet> alphabet_ = std::make_shared<Alphabet>();
  Script script_;
  std::optional<RuleSet> rule_set_;
  std::optional<Filter> filter_;
  std::unique_ptr<Sampler> sampler_;
  std::u32string word_;
};

}  // namespace onoma
