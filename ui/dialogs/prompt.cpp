#include "ui/dialogs/prompt.h"

#include <algorithm>
#include <array>

#include "onoma/base/error.h"
#include "ui/dialogs/question.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {

bool Prompt::draw() {
  ui::title(title);
  paragraph(detail, palette().muted);
  if (choices.empty()) {
    if (!ImGui::IsWindowAppearing() && !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown())
      ImGui::SetKeyboardFocusHere();
    if (text_field("##answer", "", answer)) problem.clear();
  } else {
    ImGui::BeginChild("choices",
                      {0, std::min(px(280), static_cast<float>(choices.size()) * (ImGui::GetFrameHeight() + px(1)))});
    for_each_row_in_view(choices.size(), [&](size_t index) {
      if (list_row(choices[index], choices[index] == answer)) answer = choices[index];
    });
    ImGui::EndChild();
  }
  if (!problem.empty()) paragraph(problem, palette().trouble);

  const int taken = dialog_buttons(std::array<std::string, 2>{verb, "Cancel"}, !answer.empty());
  try {
    if (taken == 0) on_answer(answer);
    return taken >= 0;
  } catch (const Error& error) {
    problem = error.what();
    return false;
  }
}

}  // namespace onoma::ui
