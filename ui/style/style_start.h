#pragma once

#include <string>

#include "ui/desk.h"

namespace onoma::ui {

/// Whether the style's method needs a word list, and it has none yet.
bool awaits_a_list(const Style& style);

/// The page of such a style, which asks for names to paste or a list to choose.
class StyleStart {
 public:
  void draw(Desk& desk);

 private:
  void learn_from_text(Desk& desk);

  std::string text_;
};

}  // namespace onoma::ui
