#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/base/error.h"
#include "onoma/phonetics/pronunciation.h"
#include "onoma/project/columns.h"

// A set's spreadsheet: its cells as they are written, and its headings as they come back.
namespace onoma {

std::vector<std::string> sheet_headings();

/// The cells under those headings, for a row of the set with that serial. The last is the row's fingerprint.
std::vector<std::string> sheet_cells(const KeptName& kept, const Pronunciation& said, std::string_view serial);

std::string pronunciation_cell(std::string_view ipa);

/// Of a spoken column.
std::string spoken_cell(const Pronunciation& said, SetColumn column);

/// Short, and the same for a cell wherever it has been.
std::string digest(std::string_view cell);

/// Tells which set a row was exported from, and what its cells held. In "y5d0c19e2_n+c5817563_i-07be52", the set's
/// serial is followed by each column's mark, so a fingerprint survives columns that are added or dropped. After a minus
/// comes a digest of the cell. After a plus comes a copy, in hexadecimal, of a cell that a spreadsheet could mangle.
class Fingerprint {
 public:
  /// Text that is no fingerprint covers no column.
  explicit Fingerprint(std::string_view text);

  /// Empty if it has none.
  std::string_view serial() const;

  bool covers(SetColumn column) const { return !part_for(column).empty(); }
  bool was_exported(SetColumn column, std::string_view cell) const;
  std::optional<std::string> copy_of(SetColumn column) const;

  /// Of a column that it covers.
  std::string digest_of(SetColumn column) const;

  /// Those of Onoma 0.2.0 hold none.
  bool holds_copies() const { return text_.starts_with('y'); }

 private:
  /// From its plus or minus.
  std::string_view part_for(SetColumn column) const;

  std::string text_;
};

struct SheetHeader {
  char delimiter = ',';
  size_t row = 0;
  std::map<SetColumn, size_t> columns;
  std::optional<size_t> fingerprint;
  std::optional<size_t> repeated;  ///< a column with the heading of an earlier one
  std::vector<std::string> unknown;
};

/// The first row that has a name and an id, under any delimiter.
std::optional<SheetHeader> find_sheet_header(const TextFile& file);

/// Whether a table has the headings of an exported set, as no ordinary word list would.
bool looks_like_sheet(const TextFile& file);

}  // namespace onoma
