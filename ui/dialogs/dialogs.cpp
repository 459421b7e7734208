#include "ui/dialogs/dialogs.h"

#include <algorithm>

#include <imgui.h>

#include "ui/theme.h"

namespace onoma::ui {

void Dialogs::draw(WorkQueue& queue) {
  constexpr const char* kId = "dialog";
  const bool working = queue.slow();
  if ((working || any()) && !ImGui::IsPopupOpen(kId)) ImGui::OpenPopup(kId);
  const ImGuiViewport& viewport = *ImGui::GetMainViewport();
  const float width = px(working || !questions.empty() || !prompts.empty() ? 500 : 640);
  ImGui::SetNextWindowPos(viewport.GetCenter(), ImGuiCond_Always, {0.5F, 0.55F});
  ImGui::SetNextWindowSize({std::min(width, viewport.Size.x), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(22), px(20)});
  const bool open = ImGui::BeginPopupModal(
      kId, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!open) return;

  if (working) {
    queue.draw_progress();
  } else if (!questions.empty()) {
    if (const Question::Choice* choice = questions.front().draw()) {
      const auto action = choice->action;
      questions.pop_front();
      if (action) action();
    }
  } else if (!prompts.empty()) {
    if (prompts.front().draw()) prompts.pop_front();
  } else if (files.is_open()) {
    files.draw();
  } else if (!encoding_requests.empty() && encoding.draw(encoding_requests.front())) {
    encoding_requests.pop_front();
  }
  if (!working && !any()) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace onoma::ui
