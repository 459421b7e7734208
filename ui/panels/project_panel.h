#pragma once

#include "ui/desk.h"

namespace onoma::ui {

/// The left pane: the project's styles, word lists and name sets.
void draw_project_panel(Desk& desk);

/// The selected item's name as the editor's title, which renames it, leaving `spare` at the right of the line.
void draw_item_title(Desk& desk, float spare);

}  // namespace onoma::ui
