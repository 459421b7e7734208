#pragma once

#include <string>

#include "ui/desk.h"

namespace onoma::ui {

/// A copy of the selected style for widgets to change, and the way to record each change.
struct StyleDraft {
  explicit StyleDraft(Desk& its_desk) : desk(its_desk), style(its_desk.style()) {}

  /// If `changed`, records the draft as the undoable step `label`.
  void commit(bool changed, const std::string& label) {
    if (changed) desk.document.edit(label, [&](Project& project) { *find_item(project.styles, id_of(style)) = style; });
  }

  Desk& desk;
  Style style;
};

}  // namespace onoma::ui
