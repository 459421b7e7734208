#pragma once

#include <functional>
#include <string>
#include <vector>

namespace onoma::ui {

/// Asks for one line of text, or for one of a list if there are `choices`.
struct Prompt {
  std::string title;
  std::string detail;
  std::string verb;  ///< on the button
  std::vector<std::string> choices;

  /// May throw Error, which is shown while the prompt stays open.
  std::function<void(const std::string&)> on_answer;

  std::string answer;
  std::string problem;

  /// True once it is answered or cancelled.
  bool draw();
};

}  // namespace onoma::ui
