#pragma once

#include <functional>

#include "ui/desk.h"

namespace onoma::ui {

/// Draws the menu bar. Returns the command that was chosen there or by its shortcut, if any. Run it after the panes are
/// drawn, by when they have committed what was being typed.
[[nodiscard]] std::function<void()> draw_menus(Desk& desk, const std::function<void()>& quit);

}  // namespace onoma::ui
