#pragma once

#include <optional>
#include <string>
#include <vector>

#include "onoma/lists/table.h"

namespace onoma {

/// Where a table keeps its names, weights and tags.
struct Layout {
  struct Column {
    size_t index;
    std::string heading;  ///< empty in a table with no header
  };

  std::optional<size_t> header_row;
  size_t first_row = 0;  ///< of data; the rows above are the title and the header

  bool every_cell_is_a_name = false;
  std::vector<Column> names;  ///< if there are several, each one's heading tags its names
  std::optional<size_t> weights;
  std::vector<Column> tags;
  std::vector<Column> unused;
};

/// The row of a table's column headings, if it has one that we know.
std::optional<size_t> find_header(const Table& table);

/// Reads the header, or else works the columns out from what they hold. Throws Error where that is ambiguous.
Layout find_layout(const TextFile& file, const Table& table);

}  // namespace onoma
