#pragma once

#include "ui/style/style_draft.h"

namespace onoma::ui {

/// A Markov style's settings. `fitted_order` is the one that Auto stands for, or 0 while that is unknown.
void draw_markov_editor(StyleDraft& draft, int fitted_order, float label_width);

}  // namespace onoma::ui
