#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "onoma/review/distinctness.h"
#include "ui/desk.h"

namespace onoma::ui {

/// For each pair of some styles, how often one's names would pass for the other's.
struct CulturesPanel {
  explicit CulturesPanel(Scheduler& scheduler) : job_(scheduler) {}

  void draw_editor(Desk& desk);
  void draw_side(const Desk& desk);

 private:
  struct Result {
    std::vector<std::string> styles;
    std::vector<std::vector<Passing>> table;
  };
  using Pair = std::pair<size_t, size_t>;

  std::vector<std::string> compared(const Project& project) const;

  /// Returns the pair under the pointer.
  static std::optional<Pair> draw_table(const Result& result);

  std::optional<std::set<ItemId>> ticked_;  // at first, the styles that the sets' recipes use, or the first few
  Job<std::pair<Project, std::vector<std::string>>, Result> job_;
};

}  // namespace onoma::ui
