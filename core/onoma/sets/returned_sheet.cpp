#include "onoma/sets/returned_sheet.h"

#include <algorithm>
#include <charconv>
#include <string>

namespace onoma {

ReturnedSheet::ReturnedSheet(const TextFile& file, const Task& task) : file_(file) {
  const std::optional<SheetHeader> header = find_sheet_header(file);
  if (!header) file.fail(R"(there is no row of headings with "name" and "id". Export the set as CSV, and edit that.)");
  header_ = *header;
  table_ = split_table(file, header->delimiter, SIZE_MAX, task, Comments::None);
  if (header->repeated) {
    const Cell& heading = table_[header->row][*header->repeated];
    file.fail(heading.offset, "an earlier column has the heading " + in_quotes(heading.text) + " too. Rename one.");
  }
}

std::string_view ReturnedSheet::cell(size_t row, SetColumn column) const {
  const auto found = header_.columns.find(column);
  return found != header_.columns.end() ? text_at((*this)[row], found->second) : std::string_view();
}

size_t ReturnedSheet::offset_of(size_t row, SetColumn column) const {
  const Row cells = (*this)[row];
  return cells[std::min(header_.columns.at(column), cells.size() - 1)].offset;
}

Fingerprint ReturnedSheet::fingerprint(size_t row) const {
  return Fingerprint(header_.fingerprint ? text_at((*this)[row], *header_.fingerprint) : "");
}

std::optional<uint32_t> ReturnedSheet::id(size_t row) const {
  // A spreadsheet may show 1234 as 1,234 or 1234.00.
  std::string digits(cell(row, SetColumn::Id));
  const size_t mark = digits.find_last_of(".,");
  if (mark != std::string::npos && digits.size() - mark <= 3 &&
      digits.find_first_not_of('0', mark + 1) == std::string::npos)
    digits.resize(mark);
  for (size_t group = 4;
       digits.size() > group && std::string_view("., '").find(digits[digits.size() - group]) != std::string_view::npos;
       group += 3)
    digits.erase(digits.size() - group, 1);
  uint32_t id = 0;
  const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), id);
  if (problem != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return id;
}

}  // namespace onoma
