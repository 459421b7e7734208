#pragma once

#include <string>

#include "ui/desk.h"

// A star keeps one of a style's names, as a locked row of a set.
namespace onoma::ui {

/// The set chosen under "Keep in", or else Favourites. Null if the first star has yet to make that.
const NameSet* set_for_stars(const Desk& desk);

/// The "Keep in" drop-down, to the end of the line.
void draw_keep_in(Desk& desk);

/// Stars a name of the selected style, storing its `sounds` if they are known, or takes its star away. That only
/// unlocks its row, unless the row holds nothing but the star and nobody can have seen its id.
void toggle_star(Desk& desk, const std::string& name, const Sounds& sounds = {});

/// Rejects a name of the selected style: in its row, if it has one in the set for stars that must stay.
void reject(Desk& desk, const std::string& name);

}  // namespace onoma::ui
