#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace onoma::ui {

/// The rows that a table shows, in its order: some of them, or else all from 0 up.
struct ShownRows {
  size_t size = 0;
  const std::vector<uint32_t>* chosen = nullptr;

  uint32_t operator[](size_t place) const {
    return chosen != nullptr ? (*chosen)[place] : static_cast<uint32_t>(place);
  }
};

/// Which rows of a table are selected, by click, Ctrl, Shift, the arrow keys and Ctrl+A.
class RowSelection {
 public:
  /// Selects nothing if the table no longer has `rows` rows, since the numbers would mean other rows.
  void follow(size_t rows);

  /// Keeps the selection, for a table that has grown to `rows` at its end.
  void extend(size_t rows) { selected_.resize(rows); }

  void clear();

  size_t count() const { return count_; }
  bool has(uint32_t row) const { return selected_[row] != 0; }

  /// Ascending.
  std::vector<uint32_t> rows() const;

  /// The row that was selected last, if it still is.
  std::optional<uint32_t> current() const {
    return cursor_ && has(cursor_row_) ? std::optional(cursor_row_) : std::nullopt;
  }

  // Each of these returns the place to scroll to, if there is one.

  size_t select(const ShownRows& shown, size_t place);

  /// Selects the row after the current one, or else the first.
  std::optional<size_t> step(const ShownRows& shown);

  /// For when the rows shown have changed. Hidden rows are let go, and the one that takes the current row's place is
  /// selected if no other is.
  std::optional<size_t> keep_shown(const ShownRows& shown);

  /// Draws the background of the current table row, across all its columns, and takes its clicks.
  void draw_row(const ShownRows& shown, size_t place);

  /// Returns the place to scroll to, if a key moved the selection.
  std::optional<size_t> take_keys(const ShownRows& shown);

 private:
  void set(uint32_t row, bool selected);
  void select_to(const ShownRows& shown, size_t place, bool from_anchor, bool keep_others);

  std::vector<uint8_t> selected_;
  size_t count_ = 0;
  size_t anchor_ = 0;
  std::optional<size_t> cursor_;  // a place
  uint32_t cursor_row_ = 0;
};

}  // namespace onoma::ui
