#include "onoma/grammar/insight.h"

#include "onoma/base/error.h"
#include "onoma/grammar/derivations.h"
#include "onoma/grammar/grammar_model.h"
#include "onoma/rules/generator.h"

namespace onoma {

RuleSample sample_rule(const std::shared_ptr<const CheckedGrammar>& grammar, uint32_t rule, size_t texts,
                       const Task& task) {
  if (!grammar->sound[rule]) return {};
  try {
    const Rules none{.screen = false};
    const auto model =
        std::make_shared<const Model>(grammar_model(grammar, {.rule = rule, .capital_first = false}, task));
    const auto pool = std::make_shared<const Pool>(model, none, task);
    RuleSample sample{count_names(pool, task),
                      Generator(pool, Random(grammar->syntax.rules[rule].name)).take(texts, task)};
    const Automata* automata = model->automata();
    if (automata != nullptr && automata->odds->end_weight(0) > 0) ++sample.count->names;
    return sample;
  } catch (const Error&) {
    return {};
  }
}

std::optional<Anatomy> dissect(const CheckedGrammar& grammar, const std::shared_ptr<const Pool>& pool, Random random,
                               size_t skipped, const Task& task) {
  Generator generator(pool, random);
  const std::vector<std::string> names = generator.take(skipped + 1, task);
  if (names.size() <= skipped) return std::nullopt;
  auto anatomy = generator.latest_anatomy() != nullptr ? *generator.latest_anatomy()
                                                       : find_derivation(grammar, grammar.start, names.back(), task);
  if (!anatomy) return std::nullopt;
  std::string capitalised = Modifier{Modifier::Kind::Capitalize}.apply(anatomy->text);
  if (capitalised.size() == anatomy->text.size()) anatomy->text = std::move(capitalised);
  return anatomy;
}

}  // namespace onoma
