#pragma once

#include <vector>

#include "onoma/lists/list_summary.h"
#include "ui/style/style_draft.h"
#include "ui/style/thin_notice.h"

namespace onoma::ui {

/// The lists and tags that a style draws on, and their shares.
struct SourceEditor {
  explicit SourceEditor(Scheduler& scheduler) : tags_(scheduler), thin_(scheduler) {}

  void draw(StyleDraft& draft, float label_width);

 private:
  /// True if the user asks to remove the pick.
  bool draw_pick(StyleDraft& draft, Pick& pick);
  void draw_tag_menu(StyleDraft& draft, Pick& pick);

  Job<Entries, std::vector<Tally>> tags_;
  ThinNotice thin_;
};

}  // namespace onoma::ui
