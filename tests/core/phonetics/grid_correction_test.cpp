#include "onoma/phonetics/grid_correction.h"

#include "onoma/phonetics/ipa.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

AlignmentTable align(Grid grid, const Correction& correction, const Sounds& seed, const Sounds& variant) {
  apply_correction(correction, grid);
  return {std::make_shared<const Scorer>(grid), seed, variant};
}

TEST(GridCorrection, ARunnerUpBecomesTheBest) {
  Random random("runners-up");
  int corrected = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const Grid grid = trial % 2 == 0 ? Grid() : Grid::flat();
    const AlignmentTable table = align(grid, {}, read_letters("r" + random_word(random, "aeiklnst", 4)),
                                       read_letters(random_word(random, "aeoklnsd", 4) + "m"));
    const Alignment wanted = table.best_and_runners_up(3).back();
    try {
      ASSERT_TRUE(align(grid, correction_to_prefer(table, wanted), table.seed(), table.variant())
                      .best()
                      .joins_the_same(wanted));
      ++corrected;
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), HasSubstr("No change of cells"));
    }
    EXPECT_TRUE(correction_to_prefer(table, table.best()).empty());
  }
  EXPECT_GT(corrected, 32);
}

TEST(GridCorrection, SaysWhenTwoAlignmentsUseTheSameCells) {
  const AlignmentTable table = align(Grid::flat(), {}, read_letters("taat"), read_letters("tat"));
  EXPECT_THAT(error_of([&] { correction_to_prefer(table, table.best_and_runners_up(2).back()); }),
              HasSubstr("context rule"));
}

TEST(GridCorrection, SharesTheChangeAmongTheCellsThatHelp) {
  // Each pair needs 0.6 more. The cell that both use takes twice the share.
  const std::vector<std::array<Sounds, 2>> pairs{{read_letters("bank"), read_letters("penk")},
                                                 {read_letters("dams"), read_letters("tems")}};
  std::map<std::string, Points> changes;
  for (const CellChange& change : correction_to_bring_close(Scorer(Grid::flat()), pairs, 900'000))
    changes[change.cell_text()] = change.after - change.before;
  EXPECT_EQ(changes, (std::map<std::string, Points>{{"a → e", 400'000}, {"b → p", 200'000}, {"d → t", 200'000}}));
  EXPECT_THAT(error_of([&] { correction_to_bring_close(Scorer(Grid::flat()), pairs, kOnePoint); }),
              HasSubstr("Ask for less"));
}

TEST(GridCorrection, BringsDaneelJustCloseEnough) {
  const std::array<Sounds, 2> pair{read_ipa("dænjəl"), read_ipa("dəniːl")};
  const Correction correction = correction_to_bring_close(Scorer(Grid()), {&pair, 1}, 900'000);
  EXPECT_THAT(align({}, correction, pair[0], pair[1]).similarity(),
              ::testing::AllOf(::testing::Ge(0.9), ::testing::Lt(0.91)));
}

}  // namespace
}  // namespace onoma::testing
