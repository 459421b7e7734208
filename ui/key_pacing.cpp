#include "ui/key_pacing.h"

#include <algorithm>
#include <vector>

#include <imgui_internal.h>

namespace onoma::ui {
namespace {

std::vector<ImGuiInputEvent> held_back;  // empty outside ImGui::NewFrame

bool is_key_press(const ImGuiInputEvent& event) {
  if (event.Type != ImGuiInputEventType_Key || !event.Key.Down) return false;
  return ImGui::IsKeyboardKey(event.Key.Key) && !ImGui::IsLRModKey(event.Key.Key);
}

bool is_text(const ImGuiInputEvent& event) { return event.Type == ImGuiInputEventType_Text; }

void hold_back(ImGuiContext* context, ImGuiContextHook*) {
  ImVector<ImGuiInputEvent>& queue = context->InputEventsQueue;
  ImGuiInputEvent* press = std::find_if(queue.begin(), queue.end(), is_key_press);
  if (press == queue.end()) return;
  held_back.assign(std::find_if_not(press + 1, queue.end(), is_text), queue.end());
  queue.shrink(queue.Size - static_cast<int>(held_back.size()));
}

void put_back(ImGuiContext* context, ImGuiContextHook*) {
  for (const ImGuiInputEvent& event : held_back) context->InputEventsQueue.push_back(event);
  held_back.clear();
}

void add_hook(ImGuiContextHookType when, ImGuiContextHookCallback callback) {
  ImGuiContextHook hook;
  hook.Type = when;
  hook.Callback = callback;
  ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
}

}  // namespace

void take_one_key_press_a_frame() {
  add_hook(ImGuiContextHookType_NewFramePre, hold_back);
  add_hook(ImGuiContextHookType_NewFramePost, put_back);
}

}  // namespace onoma::ui
