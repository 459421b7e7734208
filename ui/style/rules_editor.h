#pragma once

#include "ui/style/style_draft.h"

namespace onoma::ui {

/// What a style's names must satisfy.
void draw_rules_editor(StyleDraft& draft);

}  // namespace onoma::ui
