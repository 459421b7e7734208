#pragma once

#include <memory>
#include <optional>
#include <string>

#include "onoma/whole_names/explanation.h"
#include "ui/style/preview_panel.h"
#include "ui/style/style_draft.h"

namespace onoma::ui {

/// What a whole-name style has learned: its heads, tails and words, and where the selected name came from.
struct WholeNamesPanel {
  explicit WholeNamesPanel(Scheduler& scheduler) : learned_(scheduler), origin_(scheduler) {}

  /// Starts no work until the preview is on screen, so as never to delay it.
  void draw(StyleDraft& draft, const PreviewPanel& preview);

 private:
  struct Learned {
    std::shared_ptr<const SourceIndex> index;
    LearnedPieces pieces;
  };
  using OriginQuery = std::pair<std::shared_ptr<const SourceIndex>, std::string>;

  void draw_origin(const Learned& learned, const std::string* name);

  Job<Blend, Learned> learned_;
  Job<OriginQuery, std::optional<NameOrigin>> origin_;
};

}  // namespace onoma::ui
