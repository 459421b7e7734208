#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/base/error.h"
#include "onoma/project/name_set.h"

// The columns of a name set's spreadsheet.
namespace onoma {

enum class SheetColumn : uint8_t { Name, Id, Style, Tags, Pronunciation, Note, Status, Fingerprint };

inline constexpr std::string_view kSheetHeadings = "name,id,style,tags,pronunciation,note,state,fingerprint";

/// The cells under those headings. The last tells a later reading which of the others have been edited.
void append_sheet_row(std::string& out, const KeptName& kept, std::string_view pronunciation);

/// Whether a row's fingerprint shows that a cell is as it was exported.
bool is_untouched(SheetColumn column, std::string_view cell, std::string_view fingerprint);

struct SheetHeader {
  char delimiter = ',';
  size_t row = 0;
  std::multimap<SheetColumn, size_t> columns;
  std::vector<std::string> unknown;
};

/// The first row that has a name and an id, under any delimiter.
std::optional<SheetHeader> find_sheet_header(const TextFile& file);

/// Whether a table has the headings of an exported set, as no ordinary word list would.
bool looks_like_sheet(const TextFile& file);

}  // namespace onoma
