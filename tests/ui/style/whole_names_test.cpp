#include "tests/ui/fixture.h"

namespace onoma::testing {
namespace {

using ::testing::Each;
using ::testing::Not;
using ::testing::StartsWith;
using WholeNamesPanel = WorkbenchTest;

TEST_F(WholeNamesPanel, StrikesOutAndFavoursAHeadAsUndoableSteps) {
  user->click("Whole names");
  ASSERT_TRUE(std::holds_alternative<WholeNameSettings>(style().method));
  const Project start = project();
  const float left = Driver::find("HEADS").x;
  const float row = Driver::find("Thor-").y;

  user->click_at({left + 18, row});
  EXPECT_EQ(style().rules.not_starts, "thor");
  EXPECT_THAT(Generator(Compiler().pool(spec_of(project(), style())), Random("1")).take(200),
              Each(Not(StartsWith("Thor"))));

  user->click_at({left - 8, row});
  EXPECT_EQ(style().rules.not_starts, "");
  EXPECT_EQ(style().taste.favoured_starts, "thor");
  user->press(kCtrl | ImGuiKey_Z);
  user->press(kCtrl | ImGuiKey_Z);
  EXPECT_EQ(project(), start);
}

TEST_F(WholeNamesPanel, SaysWhereTheSelectedNameCameFrom) {
  user->click("Whole names");
  EXPECT_FALSE(sees("- as in"));
  user->click(expected_names()[0]);
  EXPECT_TRUE(sees("- as in"));
}

}  // namespace
}  // namespace onoma::testing
