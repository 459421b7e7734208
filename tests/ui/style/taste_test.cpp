#include "onoma/base/strings.h"
#include "tests/ui/fixture.h"

namespace onoma::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using Names = std::vector<std::string>;

class TastePanel : public WorkbenchTest {
 protected:
  void open(const std::string& grammar, const std::vector<NameSet>& sets = {}) {
    user.reset();
    user.emplace(scratch.path("other"),
                 Project{.styles = {{.name = "Folk", .method = GrammarSettings{grammar}}}, .sets = sets});
  }

  void open_folk(const std::vector<NameSet>& sets = {}) {
    open(
        "[n] -> [c][v][c][v][c][end]\n[c] -> b | d | g | l | m | n | s | t | v | z\n[v] -> a | e | i | o\n"
        "[end] -> ara | on | us | ia | el",
        sets);
  }

  void reject(const std::string& name) {
    user->click(name);
    user->press(ImGuiKey_X);
  }
};

TEST_F(TastePanel, NoOtherNameMovesAsNamesAreStarredAndRejected) {
  open_folk();
  const Names names = expected_names();
  std::vector<ImVec2> places;
  for (const std::string& name : names) places.push_back(Driver::find(name));
  user->click_at(places[0], 0, 2);
  for (const size_t rejected : {1, 2, 4}) {
    user->click_at(places[rejected]);
    user->press(ImGuiKey_X);
  }
  EXPECT_EQ(style().taste, (Taste{Names{names[0]}, Names{names[1], names[2], names[4]}}));
  EXPECT_FALSE(sees(names[2]));
  user->press(kCtrl | ImGuiKey_Z);
  for (const size_t kept : {0, 3, 4, 5}) {
    EXPECT_EQ(Driver::find(names[kept]).x, places[kept].x) << names[kept];
    EXPECT_EQ(Driver::find(names[kept]).y, places[kept].y) << names[kept];
  }
  user->click_at(places[0], 0, 2);
  EXPECT_THAT(*style().taste.liked, IsEmpty());
}

TEST_F(TastePanel, ARejectedNameTakesItsTwinsWithItForGood) {
  open("[n] -> tam[x]\n[x] -> ara | arra | ilde");
  reject("Tamara");
  for (int draw = 0; draw < 2; ++draw) {
    EXPECT_FALSE(sees("Tamarra"));
    EXPECT_TRUE(sees("Tamilde"));
    user->click("▸ Taste");
    if (draw == 0) user->click("Reset");
    user->click("▾ Taste");
  }
  EXPECT_THAT(*style().taste.disliked, IsEmpty());
}

TEST_F(TastePanel, SaysWhatItLearnedWithAStrengthAResetAndUndo) {
  open_folk();
  while (style().taste.disliked->size() < 8) {
    user->press(ImGuiKey_Space);
    user->press(kCtrl | ImGuiKey_C);
    const std::string shown = user->clipboard;
    const auto names = split(shown, "\n");
    for (const auto name : std::span(names).first(14)) {
      if (name.ends_with("ia") && sees(name)) reject(std::string(name));
    }
  }
  EXPECT_TRUE(sees("fewer in -ia"));
  user->click("▸ Taste");
  const ImVec2 track = Driver::find("Strength") + ImVec2(100, 0);
  user->drag(track, track - ImVec2(200, 0));
  EXPECT_EQ(style().taste.strength, 0);
  user->click("Reset");
  EXPECT_EQ(style().taste, Taste());
  user->press(kCtrl | ImGuiKey_Z);
  EXPECT_TRUE(sees("Fewer in -ia"));
}

TEST_F(TastePanel, ASetTeachesItsStyleAndOffersMoreLikeSeveralNames) {
  open_folk({{.name = "Cast", .recipe = {{"Folk", 6}}}});
  user->click("Cast");
  user->press(ImGuiKey_F);
  const auto name_at = [&](size_t row) { return project().sets[0].names[row].name; };
  user->click(name_at(0));
  user->press(ImGuiKey_K);
  user->press(ImGuiKey_X);
  EXPECT_EQ(project().styles[0].taste, (Taste{Names{name_at(0)}, Names{name_at(1)}}));
  user->press(kCtrl | ImGuiKey_Z);
  EXPECT_TRUE(user->workbench().desk().selects(Kind::Set));

  user->click(name_at(2));
  user->click(name_at(4), kCtrl);
  user->click("More like these");
  user->press(ImGuiKey_1);
  user->press(ImGuiKey_2);
  EXPECT_EQ(project().sets[0].names.size(), 8U);
  EXPECT_TRUE(sees("2 names selected"));
}

TEST_F(TastePanel, ANewStyleAsksForNamesAndGrowsFromThoseKept) {
  user->click("Edit");
  user->click("New style from a list");
  user->enter("Dwarves");
  EXPECT_THAT(style().source, IsEmpty());
  EXPECT_TRUE(sees("Which names should this style learn from?"));
  user->clipboard = "Thorin\nBalin\nDwalin\nGimli\nGloin\nBombur\nBofur\nDurin\nThrain\nFundin";
  user->click("Paste");
  user->click("Learn from these");
  EXPECT_THAT(style().source, ElementsAre(Pick{"Dwarves"}));
  EXPECT_TRUE(sees("A thin list: only 10 names."));

  const Names names = expected_names();
  star(names[0]);
  star(names[1]);
  user->click("Add 2 kept names to it");
  EXPECT_TRUE(sees("A thin list: only 12 names."));
  user->press(kCtrl | ImGuiKey_Z);
  EXPECT_EQ(project().lists.back().entries.size(), 10U);
}

TEST_F(TastePanel, ANewStyleMayChooseAList) {
  user->click("Edit");
  user->click("New style from a list");
  user->press(ImGuiKey_Enter);
  const WordList list = project().lists.at(1);
  user->click(counted(list.entries.size(), "name"));
  EXPECT_THAT(style().source, ElementsAre(Pick{list.name}));
}

}  // namespace
}  // namespace onoma::testing
