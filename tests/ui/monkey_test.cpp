#include <cstdlib>

#include "onoma/sets/fill.h"
#include "tests/ui/fixture.h"

namespace onoma::testing {
namespace {

class Monkey : public WorkbenchTest, public ::testing::WithParamInterface<int> {
 protected:
  template <class Items>
  auto any_of(const Items& items) {
    return items[random_.below(static_cast<uint32_t>(items.size()))];
  }

  ImVec2 any_point() {
    return {static_cast<float>(230 + random_.below(1040)), static_cast<float>(40 + random_.below(640))};
  }

  /// Earlier actions may have renamed or removed it.
  void visit(const std::string& page) {
    leave_everything();
    for (const Phrase& phrase : read_screen()) {
      if (phrase.text == page && phrase.min.x < 100) return user->click_at(phrase.max - ImVec2(4, 4));
    }
  }

  std::string any_text() {
    static const std::vector<std::string> texts{"",
                                                " ",
                                                "\u00A0",
                                                "\u200B",
                                                "elves ",
                                                "Late",
                                                "𠮷",
                                                "/ə/",
                                                "//",
                                                "h",
                                                "|",
                                                "t͡",
                                                "-1",
                                                "1e300",
                                                "nan",
                                                "0",
                                                "a\nb",
                                                "[@Elves]",
                                                std::string(300, 'x')};
    return any_of(texts);
  }

  /// Saves as the user would, and opens the file as the next run would.
  void expect_to_reopen() {
    user->press(kCtrl | ImGuiKey_S);
    ASSERT_FALSE(user->workbench().desk().document.has_unsaved_changes());
    EXPECT_EQ(write_project(load_project(scratch.path("world.onoma"))), write_project(project()));
  }

  void leave_everything() {
    for (int open = 0; open < 2 || user->workbench().desk().dialogs.any(); ++open) user->press(ImGuiKey_Escape);
  }

  void act() {
    static const std::vector<ImGuiKeyChord> keys{
        ImGuiKey_Enter,     ImGuiKey_Escape,    ImGuiKey_Delete,    ImGuiKey_Space,     ImGuiKey_DownArrow,
        ImGuiKey_F2,        ImGuiKey_K,         ImGuiKey_X,         ImGuiKey_R,         ImGuiKey_F,
        ImGuiKey_M,         ImGuiKey_S,         ImGuiKey_T,         ImGuiKey_1,         kCtrl | ImGuiKey_A,
        kCtrl | ImGuiKey_C, kCtrl | ImGuiKey_V, kCtrl | ImGuiKey_D, kCtrl | ImGuiKey_Z, kCtrl | ImGuiKey_Y};
    const Phrase target = any_of(read_screen());
    const uint32_t kind = random_.below(12);
    // The File menu and its dialogs would replace the project, or write outside the scratch folder. Hear is loud.
    const bool may_click = target.text != "File" && target.text != "Hear" && (target.min.x > 220 || kind == 1);
    const ui::Dialogs& dialogs = user->workbench().desk().dialogs;
    if (!dialogs.prompts.empty() && !dialogs.files.is_open() && kind < 8) {
      user->enter(any_text());
    } else if (dialogs.any()) {
      user->press(ImGuiKey_Escape);
    } else if (ImGui::GetIO().WantTextInput && kind < 8) {
      user->clipboard = any_text();
      for (const ImGuiKeyChord key :
           {kCtrl | ImGuiKey_A, int{ImGuiKey_Delete}, kCtrl | ImGuiKey_V, int{ImGuiKey_Enter}})
        user->press(key);
    } else if (kind < 6 && may_click) {
      user->click_at((target.min + target.max) / 2, 0, kind == 0 ? 2 : 1,
                     kind == 1 ? ImGuiMouseButton_Right : ImGuiMouseButton_Left);
    } else if (kind < 10) {
      user->press(any_of(keys));
    } else if (kind == 10 && !sees("Hear")) {
      const ImVec2 from = any_point();
      user->drag(from, any_point());
    } else {
      user->type(std::string(1, any_of(std::string_view("a3(,V"))));
    }
  }

 private:
  Random random_{std::to_string(GetParam())};
};

TEST_P(Monkey, RandomUseOfEveryPanelCanBeSavedAndReopenedAndAllOfItCanBeUndone) {
  Project world = small_world();
  world.sets[0].recipe = {{"Elves", 20}};
  world.sets[0] = fill(world, 0, "1").set;
  user.reset();
  user.emplace(scratch.path("state"), world);
  user->press(kCtrl | ImGuiKey_S);
  user->enter(scratch.path("world.onoma"));
  for (const auto* page : {"Favourites", "Grid", "Alignment", "Spelling", "Screen", "Cultures", "Elven", "Bynames",
                           "Dwarfclans", "KinofDaniel", "Elves"}) {
    visit(page);
    for (int action = 0; action < 14; ++action) act();
    leave_everything();
    expect_to_reopen();
  }
  visit("");
  user->click_at({640, 712});
  const History& history = user->workbench().desk().document.history;
  for (int step = 0; step < 200 && history.can_undo(); ++step) user->press(kCtrl | ImGuiKey_Z);
  EXPECT_EQ(project(), world);
}

/// ONOMA_MONKEYS asks for more than the usual few.
int monkeys() {
  const char* wanted = std::getenv("ONOMA_MONKEYS");
  return wanted != nullptr ? std::stoi(wanted) : 3;
}

INSTANTIATE_TEST_SUITE_P(Seeds, Monkey, ::testing::Range(0, monkeys()));

}  // namespace
}  // namespace onoma::testing
