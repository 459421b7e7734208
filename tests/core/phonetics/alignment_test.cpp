#include "onoma/phonetics/alignment.h"

#include "onoma/compile/scoring.h"
#include "onoma/phonetics/ipa.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

AlignmentTable align(const Grid& grid, const Sounds& seed, const Sounds& variant) {
  return {std::make_shared<const Scorer>(grid), seed, variant};
}

Points score(const Grid& grid, const char* seed, const char* variant) {
  return align(grid, read_ipa(seed), read_ipa(variant)).score();
}

Grid essay_grid() {
  Grid grid = Grid::flat();
  grid.gap = -kOnePoint;
  return grid;
}

TEST(Alignment, TheEssaysExamples) {
  const auto diagram = [](const char* seed, const char* variant) {
    const AlignmentTable table = align(essay_grid(), read_letters(seed), read_letters(variant));
    return table.diagram(table.best());
  };
  EXPECT_EQ(diagram("milind", "nilind"), "m i l i n d\n+ | | | | |\nn i l i n d\n");
  EXPECT_EQ(diagram("milind", "mlind"), "m i l i n d\n| _ | | | |\nm   l i n d\n");
  EXPECT_EQ(diagram("anna", "Hanna"), "  a n n a\n_ | | | |\nH a n n a\n");

  const AlignmentTable table = align(essay_grid(), read_letters("mil"), read_letters("lul"));
  std::map<std::string, Points> scores;
  for (const Alignment& alignment : table.ranked(100)) scores[table.diagram(alignment)] = alignment.score / kOnePoint;
  EXPECT_EQ(scores.at("m i l\n+ + |\nl u l\n"), 2);
  EXPECT_EQ(scores.at("m i l\n_ _ | _ _\n    l u l\n"), -3);
  EXPECT_EQ(scores.at("m i l\n_ + + _\n  l u l\n"), -1);
  EXPECT_EQ(table.score(), 2 * kOnePoint);
}

TEST(Alignment, SimilarityIsExact) {
  Grid grid = Grid::flat();
  grid.cells = Grid::Cells{{{"ɪ", "e"}, 600'000}};
  EXPECT_EQ(align(grid, read_ascii("d ei v i d"), read_ascii("d ei v e d")).similarity(), 0.92);
  EXPECT_EQ(align(grid, read_ascii("d ei v e d"), read_ascii("d ei v i d")).similarity(), 0.9);
  EXPECT_EQ(align({}, read_ipa("ˈdeɪvɪd"), read_ipa("deɪˈvɪd")).similarity(), 1);
}

/// The score of every alignment in which no added sound comes straight before a dropped one.
void list_scores(const Scorer& scorer, bool habits, const Sounds& seed, const Sounds& variant, size_t i, size_t j,
                 bool just_added, Points sum, std::vector<Points>& scores) {
  if (i == seed.size() && j == variant.size()) scores.push_back(sum);
  if (i < seed.size() && j < variant.size()) {
    const Points pair =
        scorer.change(seed, i, variant[j]).total() + scorer.surroundings(setting_of(seed, i), setting_of(variant, j)) +
        (habits ? scorer.habit_of_pair(seed, i, variant, j, {setting_of(seed, i), setting_of(variant, j)}) : 0);
    list_scores(scorer, habits, seed, variant, i + 1, j + 1, false, sum + pair, scores);
  }
  if (i < seed.size() && !just_added)
    list_scores(scorer, habits, seed, variant, i + 1, j, false,
                sum + scorer.drop(seed, i).total() + (habits ? scorer.habit_of_gap(seed, i) : 0), scores);
  if (j < variant.size())
    list_scores(
        scorer, habits, seed, variant, i, j + 1, true,
        sum + scorer.add(variant[j], setting_of(variant, j)).total() + (habits ? scorer.habit_of_gap(variant, j) : 0),
        scores);
}

TEST(Alignment, BestAndRunnersUpAgreeWithTryingEveryAlignment) {
  Random random("alignments");
  Grid rich;
  for (const SoundChange& change : sound_changes()) apply(change, rich);
  for (int trial = 0; trial < 150; ++trial) {
    const Sounds seed = read_letters(random_word(random, "aistdh", 4));
    const Sounds variant = read_letters(random_word(random, "aistdz", 4));
    const AlignmentTable table = align(trial % 2 == 0 ? rich : Grid::flat(), seed, variant);
    std::vector<Points> expected;
    list_scores(table.scorer(), false, seed, variant, 0, 0, false, 0, expected);
    ASSERT_EQ(table.score(), std::ranges::max(expected));
    expected.clear();
    list_scores(table.scorer(), true, seed, variant, 0, 0, false, 0, expected);
    std::ranges::sort(expected, std::greater());
    expected.resize(std::min<size_t>(expected.size(), 8));
    std::vector<Points> ranked;
    for (const Alignment& alignment : table.ranked(8)) ranked.push_back(alignment.score);
    ASSERT_EQ(ranked, expected);

    Points sum = 0;
    for (const Column& column : table.best().columns) sum += column.score.with_habit();
    ASSERT_EQ(sum, expected.front());
  }
}

TEST(Alignment, MarksEveryCellOnATiedPath) {
  EXPECT_THAT(align(Grid::flat(), read_letters("aa"), read_letters("a")).cells_on_best_paths(),
              ElementsAre(true, false, true, true, false, true));
}

TEST(Grid, PresetsGoOneWayAndRulesNeedTheirSetting) {
  Grid grid{.surroundings = false};
  const Points usual = score(grid, "s", "z");
  for (const SoundChange& change : std::span(sound_changes()).first(2)) apply(change, grid);
  EXPECT_EQ(score(grid, "p", "f"), 900'000);
  EXPECT_EQ(score(grid, "f", "p"), score({.surroundings = false}, "f", "p"));
  EXPECT_EQ(score(grid, "a s a", "a z a"), 2'900'000);
  EXPECT_EQ(score(grid, "a s", "a z"), kOnePoint + usual);
  EXPECT_EQ(score(grid, "a z a", "a s a"), 2 * kOnePoint + usual);
  EXPECT_EQ(score(grid, "a ð a", "a a"), 2'900'000);

  grid.rules = std::vector<ContextRule>{{"Stops", "nasal, l", "#", "", 700'000}};
  EXPECT_EQ(score(grid, "k a k", "l a l"), 1'700'000 + score({}, "k", "l"));
  grid.rules = std::vector<ContextRule>{{"plosive", "s"}};
  EXPECT_THAT(error_of([&] { Scorer{grid}; }), HasSubstr("should name sounds in IPA, or classes"));
}

TEST(Grid, AGapIsPaintedBySoundAndPlace) {
  Grid grid = Grid::flat();
  grid.cells = Grid::Cells{{{"h", "#∅"}, 300'000}, {{"∅#", "a"}, 200'000}};
  EXPECT_EQ(score(grid, "h o", "o"), 1'300'000);
  EXPECT_EQ(score(grid, "o", "h o"), 850'000);
  EXPECT_EQ(score(grid, "o h", "o"), 850'000);
  EXPECT_EQ(score(grid, "o n", "o n a"), 2'200'000);
  grid.set_single_gap(-500'000);
  EXPECT_EQ(score(grid, "h o", "o"), 500'000);
}

TEST(Grid, TheDefaultHearsAVowelShiftAsSlighterThanAStrangeConsonant) {
  const auto like_daniel = [](const char* variant) {
    return align({}, read_ipa("dænjəl"), read_ipa(variant)).similarity();
  };
  EXPECT_GT(like_daniel("dæniːl"), like_daniel("dænsəl"));
  EXPECT_GT(score({}, "b ə l", "b l"), score({}, "b ɔɪ l", "b l"));
}

TEST(Grid, NoNameIsMoreLikeAnotherThanItself) {
  Random random("identity");
  for (int trial = 0; trial < 150; ++trial) {
    const Sounds seed = read_letters(random_word(random, "aeijhlrnst", 7));
    const Sounds other = read_letters(random_word(random, "aeijhlrnst", 7));
    const AlignmentTable same = align({}, seed, seed);
    ASSERT_EQ(same.similarity(), 1);
    ASSERT_EQ(same.best().columns.size(), seed.size()) << ipa_of(seed);
    ASSERT_EQ(align({}, seed, other).similarity() < 1, seed != other);
    ASSERT_EQ(align({}, seed, other).score(), align({}, other, seed).score());
  }
}

TEST(Grid, AListsNeighboursFavourItsOwnPairs) {
  Project project{.lists = {{"Folk", "", entries_of({"ank", "anka", "hank", "mim", "mimi", "lam"})}}};
  project.phonetics.language = "Plain";
  const auto gain = [&](const char* variant) {
    const auto with = [&](const char* list) {
      project.phonetics.grid.company = list;
      return AlignmentTable(Scoring(project).scorer(), read_ipa("æ l k"), read_ipa(variant)).score();
    };
    return with("Folk") - with("");
  };
  EXPECT_GT(gain("æ ŋ k"), 0);
  EXPECT_LT(gain("æ r k"), 0);
  EXPECT_EQ(gain("æ l k"), 0);
}

TEST(GridFile, ComesBackAsItWasWritten) {
  Grid grid = Grid::from_features();
  grid.surroundings = false;
  apply(sound_changes()[1], grid);
  grid.sounds.edit([](auto& sounds) { sounds.emplace_back("ts"); });
  const std::string text = write_grid(grid);
  EXPECT_EQ(read_grid({"g.csv", text.substr(3)}), grid);
}

TEST(GridFile, KeepsGapsThatDiffer) {
  const Grid read = read_grid({"g.csv", write_grid({}).substr(3)});
  EXPECT_EQ(read.sounds, Grid().sounds);
  for (const auto* variant : {"æ n ə", "h æ n", "h æ n j ə z"})
    EXPECT_EQ(score(read, "h æ n ə", variant), score({.surroundings = false}, "h æ n ə", variant));
}

TEST(GridFile, HoweverItIsSaved) {
  for (const auto* text : {",ʒ,z\nʒ,1,0.9\nz,-0.1,1", "My grid\r\n\r\nfrom;Z;z\r\nz;-0,1;1\r\nZ;1;0,9\r\n",
                           "Z\tz\n1\t0,9\n−0,1\t1", "ʒ,1,\"0,9\"\nz,-.1,1,"}) {
    const Grid grid = read_grid({"g.csv", text});
    EXPECT_EQ(score(grid, "ʒ", "z"), 900'000) << text;
    EXPECT_EQ(score(grid, "z", "ʒ"), -100'000) << text;
  }
  std::string bare;
  for (int row = 0; row < 44; ++row) {
    for (int column = 0; column < 44; ++column)
      bare += std::to_string(row == 6 && column == 4 ? 0.6 : row == column) + (column < 43 ? "," : "\n");
  }
  EXPECT_EQ(score(read_grid({"g.csv", bare}), "deɪvɪd", "deɪved"), 4'600'000);
}

TEST(GridFile, FaultsSayWhere) {
  const auto fault = [](const char* text) { return error_of([&] { read_grid({"g.csv", text}); }); };
  EXPECT_THAT(fault(",a,b\na,1,0\nb,x,1"), StartsWith("g.csv:3:3: \"x\" is not a score"));
  EXPECT_THAT(fault(",a,b\na,1,x\nb,0,1"), StartsWith("g.csv:2:5: \"x\" is not a score"));
  EXPECT_THAT(fault(",a,b\na,1,0\nb,0"), HasSubstr("this row has 1 scores"));
  EXPECT_THAT(fault("1,0\n0,1"), HasSubstr("each of the 44"));
  EXPECT_THAT(fault(",a,a\na,1,0\na,0,1"), HasSubstr("comes twice"));
  EXPECT_THAT(fault("Ann\nBo"), HasSubstr("no rows of scores"));
}

}  // namespace
}  // namespace onoma::testing
