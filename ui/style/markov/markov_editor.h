#pragma once

#include "ui/style/style_draft.h"

namespace onoma::ui {

/// A Markov style's settings.
struct MarkovEditor {
  /// `fitted_order` is the one that Auto stands for, or 0 while that is unknown.
  void draw(StyleDraft& draft, int fitted_order, float label_width);

 private:
  bool advanced_open_ = false;
};

}  // namespace onoma::ui
