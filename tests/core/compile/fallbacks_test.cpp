// Small budgets send small styles down the ways that only vast ones take.
#include <ranges>
#include <set>

#include "tests/core/budgets.h"
#include "tests/core/grammar/grammar_helpers.h"

namespace onoma::testing {
namespace {

Odds odds_in(const Pool& pool) {
  Odds odds;
  for (const auto& [name, chance] : pool.list_names({})) odds[name] = chance;
  return odds;
}

void expect_draws(const std::shared_ptr<const Pool>& pool, const Odds& expected) {
  expect_odds(expected, Generator(pool, Random("1"), Repeats::Allowed).take(3000));
  const Names distinct = Generator(pool, Random("1")).take(expected.size());
  EXPECT_EQ(std::set(distinct.begin(), distinct.end()).size(), expected.size());
  for (const std::string& name : distinct) EXPECT_TRUE(expected.contains(name)) << name;
}

TEST(Fallbacks, AChainThatForgetsRareContextsKeepsEveryName) {
  Random random("contexts");
  const StyleSpec style = spec(random_words(random, "abk", 6, 40), MarkovSettings{.order = 4}, {.max_length = 4});
  const auto whole = Compiler().pool(style);
  const auto edges_of = [](const Pool& pool) { return pool.model().automata()->odds->edge_count(); };
  for (const size_t most : {edges_of(*whole) / 3, size_t{0}}) {
    const WithBudgets within({.chain_edges = most});
    const auto pool = Compiler().pool(style);
    EXPECT_LT(edges_of(*pool), edges_of(*whole));
    EXPECT_EQ(pool->exact_count(), whole->exact_count());
    const Odds odds = odds_in(*pool);
    EXPECT_TRUE(std::ranges::equal(std::views::keys(odds), std::views::keys(odds_in(*whole))));
    expect_draws(pool, odds);
  }
}

TEST(Fallbacks, AGrammarThatCannotBeDeterminisedKeepsItsOddsAndIsCountedClosely) {
  const StyleSpec style = grammar("[n] -> a | ab | b^0.3 | [n][n]^2", {.max_length = 6, .excludes = "bbb"});
  const Odds expected = odds_in(*Compiler().pool(style));
  const WithBudgets within({.subset_work = 0});
  const auto pool = Compiler().pool(style);
  const Count count = count_names(pool);
  EXPECT_TRUE(count.estimated);
  EXPECT_NEAR(count.names / static_cast<double>(expected.size()), 1, 0.05);
  expect_draws(pool, expected);
}

TEST(Fallbacks, AnImportHasTheSameOddsListedUnrolledAndSampled) {
  Project project{.lists = {{"List", "", entries_of({"Ab", "Ba", "Abba", "Kab", "Ab Ka"})}}};
  project.styles.push_back({"Chain", {{"List"}}, MarkovSettings{.order = 2, .temperature = 1}, {.max_length = 4}});
  const StyleSpec style = grammar("[n] -> [@Chain] | [@Chain]son^2", {}, project);
  const Odds expected = odds_in(*Compiler().pool(style));
  ASSERT_GT(expected.size(), 10U);
  {
    const WithBudgets within({.import_listing = 0});
    Compiler compiler;
    EXPECT_THAT(compiler.grammar(style)->imports.at(0)->listing, IsEmpty());
    const Odds unrolled = odds_in(*compiler.pool(style));
    EXPECT_EQ(unrolled.size(), expected.size());
    for (const auto& [name, odds] : unrolled) EXPECT_NEAR(odds, expected.at(name), 1e-5) << name;
  }
  const WithBudgets within({.import_edges = 0, .import_listing = 0});
  const auto pool = Compiler().pool(style);
  EXPECT_EQ(pool->model().automata(), nullptr);
  expect_odds(expected, Generator(pool, Random("1"), Repeats::Allowed).take(3000));
}

}  // namespace
}  // namespace onoma::testing
