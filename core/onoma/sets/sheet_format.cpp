#include "onoma/sets/sheet_format.h"

#include <array>

#include <fmt/format.h>

#include "onoma/base/random.h"
#include "onoma/base/strings.h"
#include "onoma/lists/table.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// The words that each column may be headed by.
constexpr auto kHeadings = std::to_array<std::string_view>(
    {"name names", "id", "style", "tags tag", "pronunciation sounds ipa", "note notes", "state status", "fingerprint"});

/// A fingerprint is this letter, which keeps a spreadsheet from taking it for a number, then a digest of each cell.
constexpr char kFingerprintStart = 'x';
constexpr size_t kDigestSize = 6;
constexpr size_t kFingerprintSize = 1 + kDigestSize * static_cast<size_t>(SheetColumn::Fingerprint);

std::string digest(std::string_view cell) { return fmt::format("{:06x}", Hash{}(tidy(cell)) >> 40U); }

std::optional<SheetColumn> column_headed(const std::string& heading) {
  for (size_t column = 0; column < kHeadings.size(); ++column) {
    if (std::ranges::count(split(kHeadings[column], " "), caseless(heading)) > 0)
      return static_cast<SheetColumn>(column);
  }
  return std::nullopt;
}

}  // namespace

void append_sheet_row(std::string& out, const KeptName& kept, std::string_view pronunciation) {
  const std::string id = std::to_string(kept.id);
  const std::string tags = kept.tags.text();
  std::string fingerprint(1, kFingerprintStart);
  for (const std::string_view cell : std::initializer_list<std::string_view>{
           kept.name, id, kept.style, tags, pronunciation, kept.note, name_of(kept.state)}) {
    append_cell(out, cell);
    out += ',';
    fingerprint += digest(cell);
  }
  out += fingerprint;
}

bool is_untouched(SheetColumn column, std::string_view cell, std::string_view fingerprint) {
  return fingerprint.size() == kFingerprintSize &&
         lower_case(fingerprint.substr(1 + kDigestSize * static_cast<size_t>(column), kDigestSize)) == digest(cell);
}

std::optional<SheetHeader> find_sheet_header(const TextFile& file) {
  constexpr size_t kMostRowsOfTitle = 50;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    const Table top = split_table(file, delimiter, kMostRowsOfTitle);
    for (size_t row = 0; row < top.size(); ++row) {
      SheetHeader header{delimiter, row};
      for (size_t index = 0; index < top[row].size(); ++index) {
        const std::string& heading = top[row][index].text;
        if (const auto column = column_headed(heading)) {
          header.columns.emplace(*column, index);
        } else if (!heading.empty()) {
          header.unknown.push_back(heading);
        }
      }
      if (header.columns.contains(SheetColumn::Name) && header.columns.contains(SheetColumn::Id)) return header;
    }
  }
  return std::nullopt;
}

bool looks_like_sheet(const TextFile& file) {
  const std::optional<SheetHeader> header = find_sheet_header(file);
  return header && header->columns.contains(SheetColumn::Status) &&
         header->columns.contains(SheetColumn::Pronunciation);
}

}  // namespace onoma
