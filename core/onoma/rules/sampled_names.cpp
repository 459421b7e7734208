#include "onoma/rules/sampled_names.h"

namespace onoma {

SampledNames::SampledNames(const Model& model, const Rules& rules, Random random, Weighing weighing)
    : rules_(rules), script_(model.script) {
  alphabet_->read("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ '-.,",
                  word_);  // spares most of the recompiling
  script_.alphabet = alphabet_;
  compile_rules();
  sampler_ = std::get<MakeSampler>(model.names)({random, rule_set_->longest, weighing});
}

void SampledNames::compile_rules() {
  filter_.reset();
  script_.lettering = std::make_shared<const Lettering>(*alphabet_);
  rule_set_.emplace(script_, rules_);
  filter_.emplace(script_, *rule_set_);
}

SampledNames::Draw SampledNames::draw() {
  Draw drawn{sampler_->draw()};
  const size_t known_letters = alphabet_->size();
  alphabet_->read(drawn.name, word_);
  if (alphabet_->size() > known_letters) compile_rules();
  drawn.word = word_;
  drawn.work += word_.size();
  drawn.fits = filter_->passes(word_);
  return drawn;
}

}  // namespace onoma
