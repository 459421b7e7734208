#pragma once

#include <functional>

#include "onoma/export/exporter.h"
#include "ui/desk.h"

namespace onoma::ui {

/// Draws the menu bar. Returns the command that was chosen there or by its shortcut, if any. Run it after the panes are
/// drawn, by when they have committed what was being typed.
[[nodiscard]] std::function<void()> draw_menus(Desk& desk, const FormatInfo& export_format,
                                               const std::function<void()>& quit);

}  // namespace onoma::ui
