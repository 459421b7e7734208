#include "onoma/compile/evolve_plan.h"
#include "tests/ui/fixture.h"

namespace onoma::testing {
namespace {

class Evolving : public WorkbenchTest {
 protected:
  void start() {
    user->click_at({196, Driver::find("STYLES").y});
    user->click("Evolve a name");
    user->click("Full speed");
  }
  Evolution expected() const { return EvolvePlan(spec_of(project(), style())).run(0); }
};

TEST_F(Evolving, StepsThroughTheTrueGenerations) {
  start();
  const Evolution evolution = expected();
  EXPECT_TRUE(sees(evolution.results[0].name));
  user->click("Reset");
  EXPECT_TRUE(sees("GENERATION 0 OF " + std::to_string(evolution.generations.size() - 1)));
  EXPECT_TRUE(sees("Names are gathered here"));
  user->click("Step");
  EXPECT_TRUE(sees("GENERATION 1 OF"));
  user->click("Run");
  EXPECT_TRUE(sees(evolution.results[0].name));
}

TEST_F(Evolving, AResultCanBeStarredAlignedAndEvolvedFrom) {
  start();
  const Variant first = expected().results[0];
  user->click(first.name);
  EXPECT_TRUE(sees("ANCESTRY"));
  user->press(ImGuiKey_S);
  EXPECT_EQ(project().sets.front().names[0].name, first.name);
  user->click("Evolve from this");
  EXPECT_EQ(expected().seed.sounds, first.sounds);
  const std::string grandchild = expected().results[0].name;
  user->click(grandchild);
  user->click("Align");
  EXPECT_THAT(project().phonetics.compared, ::testing::ElementsAre(first.name, grandchild));
  EXPECT_TRUE(sees("Variant"));
}

TEST_F(Evolving, ShowsThePopulationSpelledOrAsSoundsWithAKey) {
  start();
  EXPECT_TRUE(sees("Same sound") && sees("Added") && sees("Close kin"));
  const Evolution evolution = expected();
  const std::string fittest = evolution.sounds(evolution.generations.back().members.front()).front().symbol;
  user->click("Sounds");
  EXPECT_TRUE(sees(fittest) && sees("Same sound"));
}

TEST_F(Evolving, ARejectedResultLeavesTheRun) {
  start();
  const std::string first = expected().results[0].name;
  user->click(first);
  user->click("Reject");
  EXPECT_THAT(*style().taste.disliked, ::testing::ElementsAre(first));
  for (const Variant& variant : expected().results) EXPECT_NE(variant.name, first);
  EXPECT_TRUE(sees(expected().results[0].name));
}

TEST_F(Evolving, TheGridPageShowsWhatItsPaintChanges) {
  user->click("Grid");
  EXPECT_TRUE(sees("EVOLVED FROM") && sees("To change these"));
  user->click("Fill");
  EXPECT_TRUE(sees("Your changes brought in") && sees("Gone:"));
}

}  // namespace
}  // namespace onoma::testing
