#include "onoma/grammar/random_chooser.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace onoma {

RandomChooser::RandomChooser(const CheckedGrammar& grammar, Weighing weighing, Random random)
    : grammar_(grammar),
      weighing_(weighing),
      random_(random),
      running_totals_(grammar.syntax.rules.size()),
      generators_(grammar.imports.size()) {}

size_t RandomChooser::option(uint32_t rule) {
  std::vector<double>& totals = running_totals_[rule];
  if (totals.empty()) {
    const std::vector<Option>& options = grammar_.syntax.rules[rule].options;
    const bool evenly = weighing_ == Weighing::Even && !std::isinf(grammar_.rule_bounds[rule].derivations);
    for (size_t index = 0; index < options.size(); ++index) {
      const double weight = evenly ? grammar_.option_bounds[rule][index].derivations : options[index].weight;
      totals.push_back(weight + (index > 0 ? totals.back() : 0));
    }
  }
  assert(!totals.empty());  // a sound rule has an option
  const auto chosen = std::upper_bound(totals.begin(), totals.end() - 1, random_.fraction() * totals.back());
  rarity_ *= totals.back() / (*chosen - (chosen != totals.begin() ? chosen[-1] : 0));
  return chosen - totals.begin();
}

size_t RandomChooser::value(size_t count) {
  rarity_ *= static_cast<double>(count);
  return random_.below(static_cast<uint32_t>(count));
}

bool RandomChooser::append_import(uint32_t import, std::string& text, bool) {
  auto& generator = generators_[import];
  if (!generator)
    generator = std::make_unique<Generator>(grammar_.imports[import]->pool, Random(std::to_string(random_.bits())),
                                            Repeats::Allowed);
  rarity_ *= grammar_.imports[import]->names;
  const std::string_view name = generator->draw();
  text += name;
  return !name.empty();
}

}  // namespace onoma
