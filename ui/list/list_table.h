#pragma once

#include <optional>
#include <string>
#include <vector>

#include "onoma/lists/list_summary.h"
#include "ui/list/list_commands.h"
#include "ui/widgets/row_selection.h"

namespace onoma::ui {

/// A word list's rows: search, sort, select, edit, and act on the selection.
struct ListTable {
  explicit ListTable(Scheduler& scheduler) : found_(scheduler) {}

  /// `duplicates` is how many rows merging would remove.
  void draw(Desk& desk, size_t duplicates);

  void search_for(std::string search);

 private:
  struct Found {
    Entries entries;
    std::vector<uint32_t> rows;
  };
  struct OpenCell {
    uint32_t row;
    Field field;
    bool focused = false;
  };

  void draw_toolbar(Desk& desk);
  void draw_selection_bar(Desk& desk, const std::string& summary, size_t duplicates);
  void draw_bulk_menus(Desk& desk);
  void draw_rows(Desk& desk, const Entries& entries, const ShownRows& shown, bool editable);
  void draw_cell(Desk& desk, const Entry& entry, uint32_t row, Field field, bool editable);
  void delete_selection(Desk& desk);

  RowQuery query_;
  RowSelection selection_;
  std::optional<OpenCell> open_cell_;
  std::string new_names_;
  std::string bulk_text_;
  bool show_end_ = false;
  bool just_opened_ = true;
  Job<std::pair<Entries, RowQuery>, Found> found_;
};

}  // namespace onoma::ui
