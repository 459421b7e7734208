#pragma once

#include "ui/desk.h"

namespace onoma::ui {

/// The gap, the ways in which neighbours count, and the context rules.
void draw_scoring_editor(Desk& desk);

/// A button with a menu of real sound changes to add to the grid.
void draw_preset_button(Desk& desk);

}  // namespace onoma::ui
