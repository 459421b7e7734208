#pragma once

#include <array>
#include <string>

#include "onoma/review/stopped.h"
#include "ui/desk.h"

namespace onoma::ui {

/// The project's changes to the screen and, at its right, the names that the screen stops in a style.
struct ScreenPanel {
  explicit ScreenPanel(Scheduler& scheduler) : verdict_(scheduler), stopped_(scheduler) {}

  void draw_editor(Desk& desk);
  void draw_side(Desk& desk);

 private:
  void draw_trial(const Desk& desk);

  std::string trial_;
  bool listing_ = false;
  std::array<std::string, 2> typed_;  // to add, and to allow
  Job<std::pair<ScreenWords, std::string>, std::optional<std::string>> verdict_;
  Job<std::pair<Project, size_t>, Stopped> stopped_;
};

}  // namespace onoma::ui
