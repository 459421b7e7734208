#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace onoma::ui {

/// A message with buttons. Enter takes the first choice and Escape the last, so the last must be harmless.
struct Question {
  struct Choice {
    std::string label;
    std::function<void()> action;  ///< may be empty
  };

  std::string title;
  std::string detail;
  std::vector<Choice> choices;

  /// Returns the choice that was taken, without running it.
  const Choice* draw() const;
};

/// A dialog's buttons, at its right. Returns the index of the one taken, or -1.
int dialog_buttons(std::span<const std::string> labels, bool first_enabled = true);

}  // namespace onoma::ui
