#pragma once

#include "ui/style/style_draft.h"

namespace onoma::ui {

/// The slider from Faithful to Inventive. `temperature` must be part of the draft.
void draw_temperature(StyleDraft& draft, double& temperature, float label_width);

/// A Markov style's settings. `fitted_order` is the one that Auto stands for, or 0 while that is unknown.
void draw_markov_editor(StyleDraft& draft, int fitted_order, float label_width);

}  // namespace onoma::ui
