#pragma once

#include <optional>

#include "onoma/sets/set_query.h"
#include "ui/desk.h"

namespace onoma::ui {

/// What the selected set should hold, and the button that fills it.
struct SetRecipe {
  /// `tally` is null until it has been counted.
  void draw(Desk& desk, const SetTally* tally);

 private:
  std::optional<bool> open_;  // at first, only for a set with no names
};

}  // namespace onoma::ui
