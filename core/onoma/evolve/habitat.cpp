#include "onoma/evolve/habitat.h"

#include <algorithm>

#include "onoma/lists/blend.h"
#include "onoma/markov/capitals.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

CaseRules case_rules_of(std::span<const std::string> seeds) {
  CaseEvidence evidence;
  for (const std::string& seed : seeds) evidence.add(tidy(seed));
  return std::min(evidence.rules(), CaseRules::Mixed);  // lower_case() has written a first İ with its dot
}

Script script_of(const Spelling& spelling, std::span<const std::string> seeds) {
  std::vector<Entry> entries;
  for (const std::string& seed : seeds) {
    if (!tidy(seed).empty()) entries.push_back({tidy(seed)});
  }
  const auto corpus = std::make_shared<Corpus>();
  if (!entries.empty()) *corpus = gather({{"seeds", Entries(std::move(entries))}}, Case::Lower);
  std::u32string word;
  for (const std::string& seed : seeds) corpus->alphabet.read(lower_case(tidy(seed)), word);
  if (corpus->case_rules != CaseRules::Usual) corpus->alphabet.read("Iİ", word);
  for (const SpellingRow& row : *spelling.rows) corpus->alphabet.read(lower_case(tidy(row.letters)), word);
  return {.alphabet = {corpus, &corpus->alphabet},
          .lettering = std::make_shared<const Lettering>(learn_capitals(*corpus)),
          .source = {corpus, &corpus->names},
          .usual_longest = kLongestName};
}

}  // namespace

Habitat::Habitat(std::shared_ptr<const Scorer> its_scorer, const Spelling& spelling, const Entries& like,
                 const Rules& its_rules, std::span<const std::string> seeds, const Task& task)
    : scorer(std::move(its_scorer)),
      inventory(scorer->grid().inventory()),
      speller(spelling),
      mouthfeel(like, speller, task),
      case_rules(case_rules_of(seeds)),
      script(script_of(spelling, seeds)),
      rules(script, its_rules) {}

std::optional<std::string> Habitat::admit(const std::string& letters, Filter& filter) const {
  const std::string tidied = learned_form(tidy(letters), case_rules);
  std::u32string word;
  for (const auto letter : split_letters(tidied)) {
    Letter number = 0;
    while (number < script.alphabet->size() && (*script.alphabet)[number] != letter) ++number;
    if (number == script.alphabet->size()) return std::nullopt;
    word.push_back(number);
  }
  if (tidied.ends_with('-') || !filter.passes(word)) return std::nullopt;
  std::string name;
  script.lettering->view().append(word, name);
  return name;
}

}  // namespace onoma
