#include "tests/ui/fixture.h"

namespace onoma::testing {
namespace {

class Monkey : public WorkbenchTest, public ::testing::WithParamInterface<int> {};

TEST_P(Monkey, RandomUseDoesNoHarmAndAllOfItCanBeUndone) {
  const Project start = project();
  Random random(std::to_string(GetParam()));
  const std::vector<ImGuiKeyChord> keys{ImGuiKey_Enter,     ImGuiKey_Escape,    ImGuiKey_Delete,    ImGuiKey_Space,
                                        ImGuiKey_DownArrow, ImGuiKey_F2,        kCtrl | ImGuiKey_A, kCtrl | ImGuiKey_C,
                                        kCtrl | ImGuiKey_V, kCtrl | ImGuiKey_D, kCtrl | ImGuiKey_Z, kCtrl | ImGuiKey_Y};
  for (int action = 0; action < 150; ++action) {
    const auto phrases = read_screen();
    const Phrase& target = phrases[random.below(static_cast<uint32_t>(phrases.size()))];
    const uint32_t kind = random.below(10);
    // The File menu and its dialogs would replace the project, or write outside the scratch folder. Hear is loud.
    if (user->workbench().desk().dialogs.any()) {
      user->press(ImGuiKey_Escape);
    } else if (kind < 6 && target.text != "File" && target.text != "Hear" && !sees("New project")) {
      user->click_at((target.min + target.max) / 2, 0, kind == 0 ? 2 : 1,
                     kind == 1 ? ImGuiMouseButton_Right : ImGuiMouseButton_Left);
    } else if (kind < 9) {
      user->press(keys[random.below(static_cast<uint32_t>(keys.size()))]);
    } else {
      user->type(std::string(1, "a3(,V"[random.below(5)]));
    }
  }
  for (int open = 0; open < 3; ++open) user->press(ImGuiKey_Escape);
  user->click_at({640, 712});
  const History& history = user->workbench().desk().document.history;
  for (int step = 0; step < 150 && history.can_undo(); ++step) user->press(kCtrl | ImGuiKey_Z);
  EXPECT_EQ(project(), start);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Monkey, ::testing::Range(0, 3));

}  // namespace
}  // namespace onoma::testing
