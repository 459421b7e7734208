#include "onoma/grammar/grammar_model.h"

#include <cmath>

#include <fmt/format.h>

#include "onoma/automaton/determinise.h"
#include "onoma/automaton/join_letters.h"
#include "onoma/automaton/minimise.h"
#include "onoma/base/budgets.h"
#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/grammar/derivations.h"
#include "onoma/grammar/random_chooser.h"
#include "onoma/grammar/unfold.h"
#include "onoma/rules/rule_set.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr double kUsualLongestRecursive = 32;

std::string finished(std::string_view text, bool capital_first, CaseRules rules) {
  return capital_first ? finish_name(text, rules) : tidy(text);
}

class GrammarSampler : public Sampler {
 public:
  GrammarSampler(std::shared_ptr<const CheckedGrammar> grammar, const GrammarRequest& request,
                 const Sampler::Request& wanted)
      : grammar_(std::move(grammar)),
        start_(part_for(request.rule)),
        capital_first_(request.capital_first),
        expander_(*grammar_, wanted.longest),
        chooser_(*grammar_, request.even ? Weighing::Even : wanted.weighing, wanted.random) {}

  Draw draw() override {
    const bool whole = expander_.expand(start_, chooser_);
    return {whole ? finished(expander_.result().text, capital_first_, grammar_->case_rules) : "",
            chooser_.take_rarity(), grammar_->imports.empty(), expander_.steps()};
  }

  const Anatomy& anatomy() const override { return expander_.result(); }

 private:
  std::shared_ptr<const CheckedGrammar> grammar_;
  Part start_;
  bool capital_first_;
  Expander expander_;
  RandomChooser chooser_;
};

}  // namespace

Model grammar_model(const std::shared_ptr<const CheckedGrammar>& grammar, const GrammarRequest& request,
                    const Task& task) {
  const Bounds& bounds = grammar->rule_bounds[request.rule];
  if (bounds.shortest > kLongestText) {
    throw Error(fmt::format("Even the shortest name of [{}] is over the limit of {} letters.",
                            grammar->syntax.rules[request.rule].name, grouped(kLongestText)));
  }
  const bool recursive = std::isinf(bounds.derivations);
  const double usual = recursive      ? std::max({kUsualLongestRecursive, bounds.longest, 2 * bounds.shortest})
                       : bounds.plain ? 2 * bounds.longest
                                      : kLongestText;
  const auto usual_longest = static_cast<size_t>(std::min<double>(usual, kLongestText));
  const size_t longest = recursive ? longest_allowed(request.rules, usual_longest) : usual_longest;

  auto alphabet = std::make_shared<Alphabet>();
  std::optional<Automaton> odds;
  if (auto network = Network::make(*grammar, request.rule, task)) {
    // Recursion is unfolded to a number of letters as the parts write them, which is too few if some then vanish.
    const bool joins = has_joining_letters(network->alphabet);
    const bool letters_stay = !joins && !network->collapses;
    if (letters_stay || (bounds.longest <= kLongestText && !recursive && !(joins && network->collapses)))
      odds = unfold(*network, longest, request.capital_first, task);
    if (odds && joins) odds = join_letters(*odds, network->alphabet, task);
    *alphabet = std::move(network->alphabet);
  }
  const auto model_of = [&](decltype(Model::names) names) {
    return Model{{.alphabet = alphabet, .usual_longest = usual_longest}, std::move(names), recursive};
  };
  Automata automata;
  if (odds) {
    automata.odds = std::make_shared<const Automaton>(*std::move(odds));
    automata.outline = determinise(automata.odds, longest, task);
  } else if (const auto texts =
                 list_derivations(*grammar, part_for(request.rule), longest, budgets.grammar_listing, task)) {
    WeightedWords names;
    std::u32string word;
    for (const auto& [text, weight] : *texts) {
      alphabet->read(finished(text, request.capital_first, grammar->case_rules), word);
      names.add(word, weight);
    }
    automata = {std::make_shared<const Automaton>(names.trie(task))};
  } else {
    return model_of([grammar, request](const Sampler::Request& wanted) {
      return std::make_unique<GrammarSampler>(grammar, request, wanted);
    });
  }
  if (request.even && automata.outline) {
    automata = {with_even_odds(*automata.outline)};
  } else if (request.even) {
    automata.odds = with_even_odds(*automata.odds);
  }
  return model_of(std::move(automata));
}

}  // namespace onoma
