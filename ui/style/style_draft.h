#pragma once

#include <string>

#include "ui/desk.h"

namespace onoma::ui {

/// A copy of the selected style for widgets to change, and the way to record each change.
struct StyleDraft {
  explicit StyleDraft(Desk& its_desk)
      : desk(its_desk), index(its_desk.selection.index), style(its_desk.project().styles[index]) {}

  /// If `changed`, records the draft as the undoable step `label`.
  void commit(bool changed, const std::string& label) {
    if (changed) desk.document.edit(label, [&](Project& project) { project.styles[index] = style; });
  }

  Desk& desk;
  size_t index;
  Style style;
};

}  // namespace onoma::ui
