#pragma once

#include "ui/style/style_draft.h"

namespace onoma::ui {

/// What a style's names must satisfy.
struct RulesEditor {
  void draw(StyleDraft& draft);

 private:
  bool more_open_ = false;
};

}  // namespace onoma::ui
