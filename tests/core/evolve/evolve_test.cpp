#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "onoma/compile/evolve_plan.h"
#include "onoma/phonetics/alignment.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/project/edits.h"
#include "onoma/project/file/project_file.h"
#include "onoma/rules/generator.h"

namespace onoma::testing {
namespace {

using ::testing::Each;
using ::testing::HasSubstr;

Habitat habitat_of(const Grid& grid = {}, const Rules& rules = {}, const Entries& like = {}) {
  return {std::make_shared<const Scorer>(grid), built_in_spellings().front(), like, rules, {}};
}

Seed david() { return {"David", read_ipa("d eɪ v ɪ d")}; }

std::vector<std::string> names_of(const Evolution& evolution) {
  std::vector<std::string> names;
  std::ranges::transform(evolution.results, std::back_inserter(names), &Variant::name);
  return names;
}

void set_cell(Grid& grid, const char* from, const char* to, Points points) {
  grid.cells.edit([&](auto& cells) { grid.set(cells, read_sound(from), read_sound(to), points); });
}

TEST(Profile, EqualsThePlainAlignmentOnEveryInstructionSet) {
  const Sounds inventory = [] {
    Sounds sounds = Grid().inventory();
    std::ranges::copy(read_ipa("˥ ˧˥ x"), std::back_inserter(sounds));
    return sounds;
  }();
  std::array<Grid, 4> grids{Grid(), Grid::flat(), Grid{.gap = -123'457}, Grid{.gap = -99 * kOnePoint}};
  for (const SoundChange& change : sound_changes()) apply(change, grids[0]);
  Random random("profile");
  const auto genome = [&](size_t length) {
    Genome made(length, 0);
    for (char& gene : made) gene = static_cast<char>(random.below(static_cast<uint32_t>(inventory.size())));
    return made;
  };
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
    for (const Grid& grid : grids) {
      const auto scorer = std::make_shared<const Scorer>(grid);
      const Sounds seed = sounds_of(genome(1 + random.below(8)), inventory);
      std::vector<Genome> genomes(70);
      for (Genome& one : genomes) one = genome(random.below(10));
      genomes[3] = genome(kLongestGenome);
      std::vector<Points> scores(genomes.size());
      Profile(*scorer, seed, inventory).score(genomes, scores);
      for (size_t index = 0; index < genomes.size(); ++index) {
        ASSERT_EQ(scores[index], AlignmentTable(scorer, seed, sounds_of(genomes[index], inventory)).score())
            << hwy::TargetName(target);
      }
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Evolution, FindsEveryVariantOfANarrowBandAndThenStops) {
  Grid grid = Grid::flat();
  for (const Sound& from : david().sounds) {
    for (const Sound& to : grid.inventory())
      set_cell(grid, from.symbol.c_str(), to.symbol.c_str(), from == to ? kOnePoint : 0);
  }
  set_cell(grid, "ɪ", "e", 800'000);
  set_cell(grid, "v", "f", 700'000);
  set_cell(grid, "eɪ", "aɪ", 500'000);
  set_cell(grid, "eɪ", "e", 490'000);
  const Habitat habitat = habitat_of(grid);
  const EvolveSettings settings{.lowest = 0.9, .highest = 1, .mouthfeel = 0, .names = 20};
  for (const char* stream : {"1", "2", "3"}) {
    const Evolution evolution = evolve(habitat, david(), settings, Random(stream));
    std::vector<std::string> found;
    for (const Variant& variant : evolution.results) found.push_back(ipa_of(variant.sounds));
    EXPECT_THAT(found, ::testing::UnorderedElementsAre("d eɪ v e d", "d eɪ f ɪ d", "d eɪ f e d", "d aɪ v ɪ d"));
    EXPECT_LT(std::ssize(evolution.generations), settings.generations);
    EXPECT_THAT(explain_shortfall(evolution, settings), HasSubstr("Widen the band"));
  }
}

TEST(Evolution, ResultsAreDistinctInTheBandAndDescendFromRandomFounders) {
  const Habitat habitat = habitat_of();
  const Evolution evolution = evolve(habitat, david(), {.names = 30}, Random("1"));
  std::set<std::string> seen{"David"};
  ASSERT_EQ(evolution.results.size(), 30);
  for (const Variant& variant : evolution.results) {
    EXPECT_TRUE(seen.insert(variant.name).second) << variant.name;
    EXPECT_EQ(variant.similarity, AlignmentTable(habitat.scorer, david().sounds, variant.sounds).similarity());
    EXPECT_TRUE(variant.similarity >= 0.65 && variant.similarity <= 1);
    EXPECT_EQ(evolution.individuals[evolution.ancestry(variant.individual).front()].born, 0);
  }
  EXPECT_LT(evolution.generations.front().mean, 0.55);
  EXPECT_GT(evolution.generations.back().mean, 0.65);
  EXPECT_GT(evolution.generations.back().diversity, 0.2);

  std::vector<std::string> first = names_of(evolution);
  first.resize(7);
  EXPECT_EQ(names_of(evolve(habitat, david(), {.names = 7}, Random("1"))), first);
}

TEST(Evolution, ResultsPassTheRulesAndTheScreen) {
  const auto names =
      names_of(evolve(habitat_of({}, {.min_length = 6, .ends = "d"}), david(), {.names = 8}, Random("1")));
  EXPECT_EQ(names.size(), 8);
  EXPECT_THAT(names, Each(::testing::AllOf(::testing::EndsWith("d"), ::testing::SizeIs(::testing::Ge(6)))));
  for (const bool screen : {true, false}) {
    const Habitat habitat = habitat_of({}, {.screen = screen});
    Filter filter = habitat.filter();
    EXPECT_EQ(habitat.admit("fuck", filter).value_or("stopped"), screen ? "stopped" : "Fuck");
  }
}

TEST(Evolution, TakesTheMannerOfAList) {
  const auto with_k = [](const Entries& like) {
    return std::ranges::count_if(names_of(evolve(habitat_of({}, {}, like), david(), {.names = 10}, Random("1"))),
                                 [](const std::string& name) { return name.find_first_of("kK") != std::string::npos; });
  };
  EXPECT_GT(with_k(Entries({{"Kavik"}, {"Kivik"}, {"Dakik"}, {"Kakid"}, {"Kavek"}})), with_k({}) + 2);
}

TEST(Evolution, RefusesASeedThatIsEmptyOrTooLong) {
  const Habitat habitat = habitat_of();
  EXPECT_THROW(evolve(habitat, {}, {}, Random("1")), Error);
  EXPECT_THROW(evolve(habitat, {"", Sounds(kLongestSeed + 1, read_sound("a"))}, {}, Random("1")), Error);
}

TEST(Respeller, KeepsTheSeedsLettersWhereItsSoundsAreUnchanged) {
  const Speller speller(built_in_spellings().front());
  const Sounds variant = read_ipa("f ɪ l ɪ k");
  const auto write = [&](const char* seed) {
    return Respeller(speller, {seed, read_ipa("f ɪ l ɪ p")}, {}).write(variant, 1).front().letters;
  };
  EXPECT_THAT(write("Phillip"), ::testing::StartsWith("philli"));
  EXPECT_THAT(write("Filip"), ::testing::StartsWith("fili"));
}

TEST(EvolveStyle, TakesAListOfSeedsServesAGrammarAndSurvivesTheFile) {
  Project project{
      .lists = {{.name = "Seeds", .entries = Entries({{"Marcus"}, {"Helena"}, {"Иван"}})}},
      .styles = {{.name = "Kin", .source = {{"Seeds"}}, .method = EvolveSettings{.like = "Seeds", .names = 9}},
                 {.name = "Full", .method = GrammarSettings{std::string("[name] -> [@Kin] Stone")}}}};
  const auto all = [&](size_t style) {
    return Generator(Compiler().pool(spec_of(project, project.styles[style])), Random("1")).take(100);
  };
  std::vector<std::string> expected = all(0);
  EXPECT_EQ(expected.size(), 9);
  for (std::string& name : expected) name += " Stone";
  EXPECT_THAT(all(1), ::testing::UnorderedElementsAreArray(expected));

  rename(project, Kind::List, 0, "Elders");
  EXPECT_EQ(std::get<EvolveSettings>(project.styles[0].method).like, "Elders");
  EXPECT_EQ(read_project({"saved", write_project(project)}).styles, project.styles);
}

}  // namespace
}  // namespace onoma::testing
