#include "tests/core/odds.h"

namespace onoma::testing {
namespace {

TEST(Generator, ALongStreamWithRepeatsKeepsItsOddsAndItsRules) {
  const StyleSpec spec{
      .method = GrammarSettings{std::string("[n] -> [a][b]\n[a] -> x^3 | xy | shi\n[b] -> yz | z^2 | t")},
      .rules = {.excludes = "iz"}};
  const Odds weights{{"Xyz", 5}, {"Xz", 6}, {"Xt", 3}, {"Xyyz", 1}, {"Xyt", 1}, {"Shiyz", 1}};
  const Names names = draw(spec, 34'000, Repeats::Allowed);
  expect_odds(weights, names);
  EXPECT_EQ(draw(spec, 5000, Repeats::Allowed), Names(names.begin(), names.begin() + 5000));
}

}  // namespace
}  // namespace onoma::testing
