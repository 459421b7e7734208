#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/lists/table.h"
#include "onoma/sets/sheet_format.h"

namespace onoma {

/// A set's spreadsheet as it came back, with its rows under their headings. The file must outlive it.
class ReturnedSheet {
 public:
  /// Throws Error if there is no row of headings, or one is repeated.
  ReturnedSheet(const TextFile& file, const Task& task);

  const TextFile& file() const { return file_; }
  const SheetHeader& header() const { return header_; }

  size_t size() const { return table_.size() - header_.row - 1; }
  Row operator[](size_t row) const { return table_[header_.row + 1 + row]; }

  bool has(SetColumn column) const { return header_.columns.contains(column); }

  /// Empty if the sheet has no such column.
  std::string_view cell(size_t row, SetColumn column) const;
  size_t offset_of(size_t row, SetColumn column) const;
  Fingerprint fingerprint(size_t row) const;

  /// Nothing if the cell is empty, or is no id.
  std::optional<uint32_t> id(size_t row) const;

 private:
  TextFile file_;
  SheetHeader header_;
  Table table_;
};

}  // namespace onoma
