#pragma once

#include "onoma/evolve/evolution.h"
#include "ui/style/source_editor.h"
#include "ui/style/style_draft.h"

namespace onoma::ui {

/// An evolve style's settings.
struct EvolveEditor {
  explicit EvolveEditor(Scheduler& scheduler) : source_(scheduler) {}

  /// `watched` is the seed of the run on screen, if there is one.
  void draw(StyleDraft& draft, const Seed* watched);

 private:
  void draw_seed(StyleDraft& draft, const Seed* watched);

  SourceEditor source_;
};

}  // namespace onoma::ui
