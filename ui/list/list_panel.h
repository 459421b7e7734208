#pragma once

#include "ui/list/list_table.h"

namespace onoma::ui {

/// A word list's editor and, at its right, its charts.
struct ListPanel {
  explicit ListPanel(Scheduler& scheduler) : table_(scheduler), summary_(scheduler) {}

  void draw_editor(Desk& desk);
  void draw_side(Desk& desk);

 private:
  void draw_tags(const ListSummary& summary);

  ListTable table_;
  Job<Entries, ListSummary> summary_;
};

}  // namespace onoma::ui
