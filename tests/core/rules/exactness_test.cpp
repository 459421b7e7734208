// Holds the engine's counts and odds against brute force: every word over a small alphabet, judged one at a time by
// code that shares nothing with the engine.

#include <cmath>
#include <map>
#include <numeric>
#include <ranges>
#include <regex>

#include "onoma/base/strings.h"
#include "onoma/rules/count.h"
#include "onoma/text/letters.h"
#include "tests/core/budgets.h"
#include "tests/core/odds.h"

namespace onoma::testing {
namespace {

constexpr std::string_view kLetters = "abek";
constexpr int kLongest = 6;

/// Calls visit(context, next) for each step of a word, with "^" before it and "$" after.
template <class Visit>
void for_each_step(const std::string& word, const MarkovSettings& settings, Visit visit) {
  Names steps{"^"};
  for (size_t at = 0; at < word.size(); at += settings.step) steps.push_back(word.substr(at, settings.step));
  steps.emplace_back("$");
  for (int at = 1; at < std::ssize(steps); ++at) {
    visit(join(Names(steps.begin() + std::max(at - settings.order, 0), steps.begin() + at), "."), steps[at]);
  }
}

Odds plain_chain_odds(const Names& source, const MarkovSettings& settings) {
  std::map<std::string, Odds> counts;
  for (const auto& word : source)
    for_each_step(word, settings, [&](const auto& context, const auto& next) { ++counts[context][next]; });
  const auto weigh = [&](double count) { return settings.counts ? std::pow(count, 1 / settings.temperature) : 1; };
  Odds odds;
  static const Names words = every_word(kLetters, kLongest);
  for (const auto& word : words) {
    double chance = 1;
    for_each_step(word, settings, [&](const auto& context, const auto& next) {
      if (chance == 0) return;
      double total = 0;
      for (const auto& [option, count] : counts[context]) total += weigh(count);
      chance *= counts[context].contains(next) ? weigh(counts[context][next]) / total : 0;
    });
    if (chance > 0) odds[word] = chance;
  }
  return odds;
}

std::string mould_of(std::string word) {
  for (char& letter : word) letter = letter == 'a' || letter == 'e' ? 'V' : 'C';
  return word;
}

Odds apply_rules(Odds odds, const Rules& rules, const Names& source) {
  const std::regex regex(rules.regex);
  const auto breaks_a_rule = [&](const auto& item) {
    const std::string& word = item.first;
    const auto any = [](std::string_view pieces, auto test) {
      return pieces.empty() || std::ranges::any_of(split(pieces, ","), test);
    };
    const auto has = [&](std::string_view piece) { return word.find(piece) != std::string::npos; };
    return !(std::ssize(word) >= rules.min_length && std::ssize(word) <= rules.max_length &&
             any(rules.starts, [&](auto piece) { return word.starts_with(piece); }) &&
             any(rules.ends, [&](auto piece) { return word.ends_with(piece); }) &&
             any(rules.moulds, [&](auto piece) { return mould_of(word) == piece; }) &&
             std::ranges::all_of(split(rules.contains, ","), has) &&
             std::ranges::none_of(split(rules.excludes, ","), has) &&
             std::ranges::none_of(split(rules.not_starts, ","), [&](auto piece) { return word.starts_with(piece); }) &&
             std::ranges::none_of(split(rules.not_ends, ","), [&](auto piece) { return word.ends_with(piece); }) &&
             (!rules.source_moulds || std::ranges::count(source, mould_of(word), mould_of) > 0) &&
             (rules.allow_source || std::ranges::count(source, word) == 0) && (!rules.screen || !has("kkk")) &&
             std::regex_search(word, regex));
  };
  std::erase_if(odds, breaks_a_rule);
  return odds;
}

Rules random_rules(Random& random) {
  const auto sometimes = [&] { return random.below(5) == 0; };
  const auto pieces = [&](std::string_view letters, uint32_t longest) {
    return sometimes() ? join(random_words(random, letters, longest, 1 + random.below(2)), ", ") : "";
  };
  const Names regexes{"^[ae].*k$", "(a|bk)+e", "(.)\\1", "^(?!a).*b", "^.{2,4}$"};
  return {.min_length = static_cast<int>(random.below(4)),
          .max_length = kLongest - static_cast<int>(random.below(3)),
          .starts = pieces(kLetters, 2),
          .ends = pieces(kLetters, 2),
          .contains = pieces(kLetters, 2),
          .excludes = pieces(kLetters, 3),
          .not_starts = pieces(kLetters, 2),
          .not_ends = pieces(kLetters, 2),
          .moulds = pieces("CV", 5),
          .source_moulds = sometimes(),
          .regex = sometimes() ? regexes[random.below(5)] : "",
          .allow_source = sometimes(),
          .screen = !sometimes()};
}

MarkovSettings random_chain(Random& random) {
  MarkovSettings settings = plain(1 + static_cast<int>(random.below(3)), random.below(4) == 0 ? 2 : 1);
  settings.counts = random.below(4) != 0;
  settings.temperature = random.below(2) == 0 ? 1 : 0.3 + 2 * random.fraction();
  return settings;
}

Names lower_and_sort(Names names) {
  for (auto& name : names) name = lower_case(name);
  std::ranges::sort(names);
  return names;
}

void expect_just(const Odds& expected, const StyleSpec& spec) {
  Names names;
  for (const auto& [name, chance] : expected) names.push_back(name);
  const Count count = count_names(Compiler().model(spec), spec.rules);
  EXPECT_TRUE(count.exact());
  EXPECT_EQ(count.names, static_cast<double>(names.size()));
  EXPECT_EQ(lower_and_sort(all_names(spec)), names);
}

class Exactness : public ::testing::TestWithParam<int> {
 protected:
  void check_under_random_rules(const Odds& chain, const MarkovSettings& settings) {
    for (int trial = 0; trial < 8; ++trial) {
      const Rules rules = random_rules(random);
      const Odds expected = apply_rules(chain, rules, source);
      expect_just(expected, spec(source, settings, rules));
      if (trial < 2) expect_odds(expected, lower_and_sort(draw(spec(source, settings, rules), 5000, Repeats::Allowed)));
    }
  }
  Random random{std::to_string(GetParam())};
  Names source = random_words(random, kLetters, kLongest, 3 + random.below(25));
};

TEST_P(Exactness, PlainChainCountsListsAndOdds) {
  const MarkovSettings settings = random_chain(random);
  const Odds chain = plain_chain_odds(source, settings);
  check_under_random_rules(chain, settings);
}

TEST_P(Exactness, SmoothedChainHoldsEveryWordOfKnownPairsAndRulesKeepItsOdds) {
  MarkovSettings settings = random_chain(random);
  settings.smoothing = true;
  Odds chain = plain_chain_odds(source, plain(1, settings.step));
  const auto model = Compiler().model(spec(source, settings));
  Alphabet alphabet = *model->script.alphabet;
  const Automata& automata = *model->automata();
  std::u32string word;
  for (auto& [name, chance] : chain) {
    alphabet.read(name, word);
    chance = automata.odds->weight_of(word) *
             automata.length_weights[std::min(word.size(), automata.length_weights.size() - 1)];
  }
  check_under_random_rules(chain, settings);
}

TEST_P(Exactness, ListCountsListsAndOdds) {
  Odds list;
  for (const auto& name : source) ++list[name];
  for (int trial = 0; trial < 8; ++trial) {
    const Rules rules = random_rules(random);
    Rules as_applied = rules;
    as_applied.allow_source = true;
    as_applied.screen = false;
    const Odds expected = apply_rules(list, as_applied, source);
    expect_just(expected, spec(source, ListMethod{}, rules));
    expect_odds(expected, lower_and_sort(draw(spec(source, ListMethod{}, rules), 1000, Repeats::Allowed)));
  }
}

TEST_P(Exactness, EachDistinctNameComesWithItsOddsAmongThoseLeft) {
  source.resize(3);
  const Rules rules{.max_length = 3, .screen = false};
  Odds odds = apply_rules(plain_chain_odds(source, plain(1)), rules, source);
  const auto total_of = [](const Odds& some) {
    return std::accumulate(some.begin(), some.end(), 0.0,
                           [](double sum, const auto& name) { return sum + name.second; });
  };
  Odds of_the_first_three;
  const std::function<void(const Odds&, const std::string&, double)> go_on = [&](const Odds& left, const auto& names,
                                                                                 double chance) {
    if (left.empty() || left.size() + 3 == odds.size()) of_the_first_three[names] = chance;
    if (of_the_first_three.contains(names)) return;
    for (const auto& [name, weight] : left) {
      Odds rest = left;
      rest.erase(name);
      go_on(rest, std::string(names).append(names.empty() ? "" : " ").append(name), chance * weight / total_of(left));
    }
  };
  go_on(odds, "", 1);
  const auto pool = Compiler().pool(spec(source, plain(1), rules));
  Names drawn;
  for (int seed = 0; seed < 2000; ++seed)
    drawn.push_back(lower_case(join(Generator(pool, Random(std::to_string(seed))).take(3), " ")));
  expect_odds(of_the_first_three, drawn);
}

TEST_P(Exactness, EveryFallbackKeepsTheNamesAndTheirOdds) {
  const MarkovSettings settings{.order = 2, .temperature = 1};
  for (const Budgets& small : {Budgets{.edges = 0}, Budgets{.edges = 60}, Budgets{.sums = 200},
                               Budgets{.regex_listing = 0}, Budgets{.plenty = 0}}) {
    Rules rules = random_rules(random);
    rules.max_length = 5;
    if (small.sums < Budgets().sums) rules.regex = "";  // to try it on each name takes sums too
    const StyleSpec style = spec(source, settings, rules);
    Odds expected;
    for (const auto& [name, chance] : Compiler().pool(style)->list_names({})) expected[lower_case(name)] = chance;
    const WithBudgets within(small);
    const auto pool = Compiler().pool(style);
    const Names names = Generator(pool, random).take(SIZE_MAX);
    EXPECT_TRUE(std::ranges::equal(lower_and_sort(names), std::views::keys(expected)));
    const auto count = static_cast<double>(expected.size());
    if (pool->exact_count()) {
      EXPECT_EQ(pool->exact_count(), count);
    }
    if (count > 10) expect_odds(expected, lower_and_sort(Generator(pool, random, Repeats::Allowed).take(500)));
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Exactness, ::testing::Range(0, 12));

}  // namespace
}  // namespace onoma::testing
