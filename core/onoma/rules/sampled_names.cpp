#include "onoma/rules/sampled_names.h"

namespace onoma {

SampledNames::SampledNames(const Model& model, const Rules& rules, Random random, Weighing weighing)
    : rules_(rules), model_(model) {
  alphabet_->read("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ '-.,",
                  word_);  // spares most of the recompiling
  model_.alphabet = alphabet_;
  model_.spell = [this](Word word, std::string& text) { alphabet_->append(word, text); };
  compile_rules();
  sampler_ = model.make_sampler({random, rule_set_->longest, weighing});
}

void SampledNames::compile_rules() {
  filter_.reset();
  rule_set_.emplace(model_, rules_);
  filter_.emplace(model_, *rule_set_, 0, true);
}

SampledNames::Draw SampledNames::draw() {
  Draw drawn{sampler_->draw()};
  const size_t known_letters = alphabet_->size();
  alphabet_->read(drawn.name, word_);
  if (alphabet_->size() > known_letters) compile_rules();
  drawn.word = word_;
  drawn.work += word_.size();
  drawn.fits = word_.size() >= rule_set_->shortest && word_.size() <= rule_set_->longest && filter_->passes(word_);
  return drawn;
}

}  // namespace onoma
