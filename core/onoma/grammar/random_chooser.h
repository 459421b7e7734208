#pragma once

#include <memory>
#include <vector>

#include "onoma/grammar/expander.h"
#include "onoma/rules/generator.h"

namespace onoma {

/// Chooses by the options' weights or, evenly, by how many derivations each option has.
class RandomChooser : public Chooser {
 public:
  RandomChooser(const CheckedGrammar& grammar, Weighing weighing, Random random);

  size_t option(uint32_t rule) override;
  size_t value(size_t count) override;
  bool append_import(uint32_t import, std::string& text, bool placed) override;

  /// One over the odds of the choices since the last call. Its mean estimates how many derivations there are.
  double take_rarity() { return std::exchange(rarity_, 1); }

 private:
  const CheckedGrammar& grammar_;
  Weighing weighing_;
  Random random_;
  std::vector<std::vector<double>> running_totals_;  // by rule, once it is first met
  std::vector<std::unique_ptr<Generator>> generators_;
  double rarity_ = 1;
};

}  // namespace onoma
