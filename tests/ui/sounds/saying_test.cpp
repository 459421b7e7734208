#include "tests/ui/fixture.h"

namespace onoma::testing {
namespace {

using Saying = WorkbenchTest;

TEST_F(Saying, AStyleShowsItsReaderAndOffersOthers) {
  user->click("Elves");
  user->click_at(Driver::find("Said as") + ImVec2(120, 0));
  EXPECT_TRUE(sees("How each says"));
  user->click("Welsh");
  EXPECT_EQ(style_named(project(), "Elves").said_as, "Welsh");
}

TEST_F(Saying, ARespellingTypedInASetSetsTheSounds) {
  user->click_at(Driver::find("NAME SETS") + ImVec2(0, 25));
  user->click("Add a style");
  user->click("Elves");
  user->click("Fill 50");
  user->press(ImGuiKey_DownArrow);
  user->click_at(Driver::find("Say") + ImVec2(120, 0));
  user->press(kCtrl | ImGuiKey_A);
  user->enter("muh-LAY");
  EXPECT_EQ(project().phonetics.pronunciations->at(project().sets[0].names[0].name), "məˈleɪ");
}

TEST_F(Saying, ATableHasAStressRule) {
  user->click("Spelling");
  EXPECT_TRUE(sees("DAY-vid"));
  user->click("Last");
  EXPECT_TRUE(sees("day-VID"));
}

}  // namespace
}  // namespace onoma::testing
