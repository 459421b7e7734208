#pragma once

#include <functional>

#include "onoma/export/exporter.h"
#include "ui/desk.h"

namespace onoma::ui {

/// Draws the menu bar, and runs any command whose shortcut is pressed.
void draw_menus(Desk& desk, const FormatInfo& export_format, const std::function<void()>& quit);

}  // namespace onoma::ui
