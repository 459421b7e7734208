#pragma once

#include <string>
#include <utility>
#include <vector>

#include "ui/job.h"
#include "ui/style/style_draft.h"

namespace onoma::ui {

/// Shows which reader says a style's names, and offers the others, each with how it would say some of them.
class ReaderPicker {
 public:
  explicit ReaderPicker(Scheduler& scheduler) : samples_(scheduler) {}

  /// To the end of the line. `names` are some of the style's.
  void draw(StyleDraft& draft, const std::vector<std::string>& names);

 private:
  Job<std::pair<Phonetics, std::vector<std::string>>, std::vector<std::string>> samples_;  // by choice
};

}  // namespace onoma::ui
