#include "onoma/sets/sheet_format.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/base/random.h"
#include "onoma/base/strings.h"
#include "onoma/lists/table.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr std::string_view kFingerprintHeading = "fingerprint";
constexpr size_t kDigestSize = 6;

std::string digest(std::string_view cell) { return fmt::format("{:06x}", Hash{}(tidy(cell)) >> 40U); }

SheetHeader header_of(Row row) {
  SheetHeader header;
  for (size_t index = 0; index < row.size(); ++index) {
    const std::string heading = caseless(row[index].text);
    const auto column = std::ranges::find_if(kSheetColumns, [&](Column own) {
      return heading == info_of(own).key || std::ranges::count(split(info_of(own).other_headings, " "), heading) > 0;
    });
    if (column != kSheetColumns.end()) {
      if (!header.columns.emplace(*column, index).second) header.repeated = index;
    } else if (heading == kFingerprintHeading) {
      if (header.fingerprint) header.repeated = index;
      header.fingerprint = index;
    } else if (!heading.empty()) {
      header.unknown.push_back(row[index].text);
    }
  }
  return header;
}

}  // namespace

std::vector<std::string> sheet_headings() {
  std::vector<std::string> headings;
  for (const Column column : kSheetColumns) headings.emplace_back(info_of(column).key);
  headings.emplace_back(kFingerprintHeading);
  return headings;
}

std::vector<std::string> sheet_cells(const KeptName& kept, std::string_view pronunciation) {
  std::vector<std::string> cells;
  cells.reserve(kSheetColumns.size() + 1);
  std::string fingerprint = "y";  // so that a spreadsheet takes it for no number
  for (const Column column : kSheetColumns) {
    cells.push_back(column == Column::Pronunciation ? std::string(pronunciation) : cell_text(kept, column));
    fingerprint.append("_").append(info_of(column).mark).append("-").append(digest(cells.back()));
  }
  cells.push_back(std::move(fingerprint));
  return cells;
}

Fingerprint::Fingerprint(std::string_view text) {
  const std::string lower = lower_case(text);
  const auto take = [&](std::string_view mark, std::string_view value) {
    const auto column = std::ranges::find(kColumns, mark, &ColumnInfo::mark);
    if (column != kColumns.end()) digests_[column - kColumns.begin()] = value;
  };
  // Onoma 0.2.0 wrote an x, then the digests of these columns with no marks.
  constexpr std::string_view kUnmarked = "nistpok";
  if (lower.starts_with('x') && lower.size() == 1 + kDigestSize * kUnmarked.size()) {
    for (size_t at = 0; at < kUnmarked.size(); ++at)
      take(kUnmarked.substr(at, 1), lower.substr(1 + kDigestSize * at, kDigestSize));
  }
  for (const std::string_view part : split(lower, "_")) {
    if (const size_t dash = part.find('-'); dash != std::string_view::npos)
      take(part.substr(0, dash), part.substr(dash + 1));
  }
}

bool Fingerprint::was_exported(Column column, std::string_view cell) const {
  return digests_[static_cast<size_t>(column)] == digest(cell);
}

std::optional<SheetHeader> find_sheet_header(const TextFile& file) {
  constexpr size_t kMostRowsOfTitle = 50;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    const Table top = split_table(file, delimiter, kMostRowsOfTitle);
    for (size_t row = 0; row < top.size(); ++row) {
      SheetHeader header = header_of(top[row]);
      header.delimiter = delimiter;
      header.row = row;
      if (header.columns.contains(Column::Name) && header.columns.contains(Column::Id)) return header;
    }
  }
  return std::nullopt;
}

bool looks_like_sheet(const TextFile& file) {
  const std::optional<SheetHeader> header = find_sheet_header(file);
  return header && header->columns.contains(Column::State) && header->columns.contains(Column::Pronunciation);
}

}  // namespace onoma
