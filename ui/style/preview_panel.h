#pragma once

#include <memory>
#include <optional>
#include <string>

#include "onoma/rules/count.h"
#include "ui/style/preview_grid.h"
#include "ui/style/rules_editor.h"

namespace onoma::ui {

/// The right pane of a style: its rules, how many names fit them, live names to star or reject, and what that taught.
struct PreviewPanel {
  static constexpr size_t kShown = 100;

  explicit PreviewPanel(Scheduler& scheduler)
      : reader_(scheduler), grid_(scheduler), names_(scheduler), count_(scheduler) {}

  void draw(Desk& desk);

  /// The style's input, if its names have been drawn.
  const std::optional<PreviewInput>& settled() const { return settled_; }

  /// Null if there is none. A name may be from an earlier input, as the names stay while they are judged.
  const PreviewName* selected() const { return grid_.selected(); }
  const std::string* selected_name() const { return selected() != nullptr ? &selected()->text : nullptr; }
  std::optional<size_t> selected_cell() const { return grid_.cursor(); }
  const PreviewName* first() const { return grid_.first(); }

  /// How long the names on screen took to make.
  std::optional<double> milliseconds() const;

 private:
  struct Counted {
    Count count;
    std::string shortfall;
  };

  bool holds_still_for(const PreviewRequest& request);
  void update(Desk& desk);
  std::vector<std::string> samples() const;
  void draw_count() const;
  void draw_notice(const std::string& style);
  void draw_footer(Desk& desk);

  size_t seed_ = 1;
  std::string problem_;
  std::optional<PreviewInput> settled_;
  std::optional<PreviewRequest> dealt_;        // what the cells were dealt for, until they are to be dealt again
  std::shared_ptr<const PreviewInput> taken_;  // of the latest names that the cells have been given
  bool is_being_judged_ = false;               // whether a name has been kept or rejected since the deal
  std::string shortfall_;
  int last_frame_ = 0;
  float footer_height_ = 0;
  ReaderPicker reader_;
  PreviewGrid grid_;
  Job<PreviewRequest, PreviewNames> names_;
  Job<StyleSpec, Counted> count_;
};

}  // namespace onoma::ui
