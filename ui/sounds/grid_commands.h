#pragma once

#include "ui/desk.h"

// Changes to the grid as a whole.
namespace onoma::ui {

/// Adds those that the project lacks.
void add_sounds(Desk& desk, const Sounds& sounds);

/// A button with a menu in which sounds are added and removed.
void draw_sounds_button(Desk& desk);

/// Reset, import and export.
void draw_grid_file_buttons(Desk& desk);

}  // namespace onoma::ui
