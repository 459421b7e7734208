#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/base/error.h"
#include "onoma/project/columns.h"

// A set's spreadsheet: its cells as they are written, and its headings as they come back.
namespace onoma {

std::vector<std::string> sheet_headings();

/// The cells under those headings. The last is the row's fingerprint.
std::vector<std::string> sheet_cells(const KeptName& kept, std::string_view pronunciation);

/// Tells which cells of a row are as they were exported. It holds a digest of each under its column's mark, as in
/// "y_n-3fa9c1_i-07be52", so it survives columns that are added or dropped.
class Fingerprint {
 public:
  /// Text that is no fingerprint covers no column.
  explicit Fingerprint(std::string_view text);

  bool covers(Column column) const { return !digests_[static_cast<size_t>(column)].empty(); }
  bool was_exported(Column column, std::string_view cell) const;

 private:
  std::array<std::string, kColumns.size()> digests_;
};

struct SheetHeader {
  char delimiter = ',';
  size_t row = 0;
  std::map<Column, size_t> columns;
  std::optional<size_t> fingerprint;
  std::optional<size_t> repeated;  ///< a column with the heading of an earlier one
  std::vector<std::string> unknown;
};

/// The first row that has a name and an id, under any delimiter.
std::optional<SheetHeader> find_sheet_header(const TextFile& file);

/// Whether a table has the headings of an exported set, as no ordinary word list would.
bool looks_like_sheet(const TextFile& file);

}  // namespace onoma
