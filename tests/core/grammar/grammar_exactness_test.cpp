// Random grammars, recursive and ambiguous ones among them, against the fixed point of their equations over strings.

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/grammar/random_chooser.h"
#include "tests/core/budgets.h"
#include "tests/core/grammar/grammar_helpers.h"

namespace onoma::testing {
namespace {

constexpr size_t kRules = 3;
constexpr size_t kLongest = 5;

/// A digit calls that rule, and ! before it capitalises the result.
struct ToyOption {
  std::string symbols;
  int weight;
};
using ToyGrammar = std::array<std::vector<ToyOption>, kRules>;

ToyGrammar random_grammar(Random& random) {
  ToyGrammar toy;
  for (size_t rule = 0; rule < kRules; ++rule) {
    toy[rule].push_back({rule > 0 && random.below(3) == 0 ? "" : random_word(random, "ab ", 2), 1});
    for (uint32_t more = 1 + random.below(2); more > 0; --more) {
      // A letter in every option that calls keeps recursion from going on for ever unseen.
      std::string symbols = random_word(random, "ab 012012", 3);
      symbols.insert(random.below(static_cast<uint32_t>(symbols.size()) + 1), 1, "ab"[random.below(2)]);
      if (const size_t call = symbols.find_first_of("012"); call != std::string::npos && random.below(4) == 0)
        symbols.insert(call, "!");
      toy[rule].push_back({symbols, 1 + static_cast<int>(random.below(3))});
    }
  }
  return toy;
}

std::string text_of(const ToyGrammar& toy) {
  std::string text;
  for (size_t rule = 0; rule < kRules; ++rule) {
    Names options;
    for (const auto& [symbols, weight] : toy[rule]) {
      std::string& option = options.emplace_back();
      for (size_t at = 0; at < symbols.size(); ++at) {
        const char symbol = symbols[at];
        if (symbol >= '0' && symbol <= '9')
          option += fmt::format("[{}{}]", symbol, at > 0 && symbols[at - 1] == '!' ? ".capitalize" : "");
        option += symbol == ' ' ? "\\ " : symbol >= 'a' ? std::string(1, symbol) : "";
      }
      option += fmt::format("^{}", weight);
    }
    text += fmt::format("[{}] -> {}\n", rule, join(options, " | "));
  }
  return text;
}

std::string capitalised(std::string text) {
  if (const size_t first = text.find_first_not_of(' '); first != std::string::npos && text[first] >= 'a')
    text[first] -= 'a' - 'A';
  return text;
}

std::string squeezed(std::string text) {
  text.erase(std::ranges::unique(text, [](char left, char right) { return left == ' ' && right == ' '; }).begin(),
             text.end());
  return text;
}

Odds naive_odds(const ToyGrammar& toy) {
  std::array<Odds, kRules> texts;
  for (size_t round = 0; round <= kLongest + 1; ++round) {
    std::array<Odds, kRules> next;
    for (size_t rule = 0; rule < kRules; ++rule) {
      double total = 0;
      for (const auto& option : toy[rule]) total += option.weight;
      for (const auto& [symbols, weight] : toy[rule]) {
        Odds so_far{{"", weight / total}};
        for (size_t at = 0; at < symbols.size(); ++at) {
          if (symbols[at] == '!') continue;
          const Odds part =
              symbols[at] >= '0' && symbols[at] <= '9' ? texts[symbols[at] - '0'] : Odds{{symbols.substr(at, 1), 1}};
          for (const auto& [start, odds] : std::exchange(so_far, {})) {
            for (const auto& [end, more] : part) {
              const std::string text = squeezed(start + (at > 0 && symbols[at - 1] == '!' ? capitalised(end) : end));
              if (trim(text).size() <= kLongest) so_far[text] += odds * more;
            }
          }
        }
        for (const auto& [text, odds] : so_far) next[rule][text] += odds;
      }
    }
    texts = next;
  }
  Odds names;
  for (const auto& [text, odds] : texts[0]) names[capitalised(std::string(trim(text)))] += odds;
  names.erase("");
  return names;
}

class GrammarExactness : public ::testing::TestWithParam<int> {};

TEST_P(GrammarExactness, CountsListsAndOddsAgreeWithTheFixedPoint) {
  Random random(std::to_string(GetParam()));
  for (int trial = 0; trial < 6; ++trial) {
    const ToyGrammar toy = random_grammar(random);
    SCOPED_TRACE(text_of(toy));
    const Odds expected = naive_odds(toy);
    const StyleSpec spec = grammar(text_of(toy), {.max_length = kLongest, .screen = false});
    Compiler compiler;
    const auto pool = compiler.pool(spec);
    EXPECT_EQ(pool->exact_count(), static_cast<double>(expected.size()));
    EXPECT_EQ(Generator(pool, random).take(10'000).size(), expected.size());
    expect_odds(expected, Generator(pool, random, Repeats::Allowed).take(3000));

    // The expander, which stands in where there is no automaton, must mean the same by the grammar.
    const auto checked = compiler.grammar(spec);
    Expander expander(*checked, kLongest);
    RandomChooser chooser(*checked, Weighing::ByOdds, random);
    Names expanded;
    for (int attempt = 0; attempt < 3000; ++attempt) {
      const std::string name =
          expander.expand(part_for(checked->start), chooser) ? finish_name(expander.result().text) : "";
      if (!name.empty() && name.size() <= kLongest) expanded.push_back(name);
    }
    expect_odds(expected, expanded);
  }
}

TEST(GrammarFallbacks, GiveTheNamesAndOddsOfTheAutomaton) {
  Project project;
  project.lists.push_back({.name = "A", .entries = entries_of({"कृष्", "an", "Ann"})});
  const std::string parts =
      "\n[a] -> a^2 | n | ʻi\\  |\n[b] -> na | ण | \u0301 | nn^3\n[c] -> na | a | ı\n[d] -> [a][c][c]";
  for (const char* start : {"[a][b] [a.uppercase]", "[@A][b] | [d.reverse][a]", "[d.collapse.capitalizeAll] | [@A]",
                            "[d.s.collapse]", "a | n[name]n^2 | [name] ı"}) {
    for (const Rules& rules : {Rules{.max_length = 6}, Rules{.max_length = 5, .contains = "n", .excludes = "aa"}}) {
      SCOPED_TRACE(start);
      const StyleSpec spec = grammar("[name] -> " + (start + parts), rules, project);
      Odds expected;
      for (const auto& [name, odds] : Compiler().pool(spec)->list_names({})) expected[name] = odds;

      for (const Budgets& small : {Budgets{.unfold_edges = 0}, Budgets{.modifier_listing = 0}}) {
        const WithBudgets within(small);
        const auto listing = Compiler().pool(spec)->list_names({});
        EXPECT_EQ(listing.size(), expected.size());
        for (const auto& [name, odds] : listing) EXPECT_NEAR(odds, expected.at(name), 1e-5) << name;
      }
      const WithBudgets within({.unfold_edges = 0, .grammar_listing = 0});
      EXPECT_FALSE(Compiler().pool(spec)->exact_count());
      expect_odds(expected, draw(spec, 1000, Repeats::Allowed));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, GrammarExactness, ::testing::Range(0, 8));

}  // namespace
}  // namespace onoma::testing
