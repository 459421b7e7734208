#include "onoma/sets/sheet_format.h"

#include <algorithm>
#include <cassert>
#include <charconv>

#include <fmt/format.h>

#include "onoma/base/random.h"
#include "onoma/base/strings.h"
#include "onoma/lists/table.h"
#include "onoma/phonetics/respelling.h"
#include "onoma/sets/retyped.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr std::string_view kFingerprintHeading = "fingerprint";
constexpr size_t kDigestSize = 6;

constexpr std::string_view kDigits = "0123456789abcdef";

std::string hexadecimal(std::string_view text) {
  std::string digits;
  digits.reserve(2 * text.size());
  for (const unsigned char byte : text) {
    digits += kDigits[byte / 16];
    digits += kDigits[byte % 16];
  }
  return digits;
}

bool is_worth_a_copy(SetColumn column, std::string_view cell) {
  constexpr size_t kLongestCopied = 2000;  // a spreadsheet cuts a cell short at 32,767 characters
  return column != SetColumn::Id && column != SetColumn::State && cell.size() <= kLongestCopied &&
         (!is_ascii(cell) || looks_like_value(cell) || cell.find_first_of("=+-@") == 0);
}

/// The byte order mark before the first heading may have been misread, or saved as a question mark.
std::string heading_of(const Cell& cell) {
  std::string heading = caseless(cell.text);
  if (cell.offset == 0) {
    std::erase_if(heading, [](unsigned char byte) { return byte > 0x7F || byte == '?' || byte == '"'; });
  }
  return heading;
}

SheetHeader header_of(Row row) {
  SheetHeader header;
  for (size_t index = 0; index < row.size(); ++index) {
    const std::string heading = heading_of(row[index]);
    const auto column = std::ranges::find_if(kSheetColumns, [&](SetColumn own) {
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

std::string digest(std::string_view cell) {
  const uint64_t hash = Hash{}(tidy(cell));
  std::string digits(kDigestSize, '0');
  for (size_t at = 0; at < kDigestSize; ++at) digits[at] = kDigits[(hash >> (60 - 4 * at)) % 16];
  return digits;
}

std::vector<std::string> sheet_headings() {
  std::vector<std::string> headings;
  for (const SetColumn column : kSheetColumns) headings.emplace_back(info_of(column).key);
  headings.emplace_back(kFingerprintHeading);
  return headings;
}

std::vector<std::string> sheet_cells(const KeptName& kept, const Pronunciation& said, std::string_view serial) {
  std::vector<std::string> cells;
  cells.reserve(kSheetColumns.size() + 1);
  std::string fingerprint = "y" + std::string(serial);  // with a letter first, a spreadsheet takes it for no number
  fingerprint.reserve(128);
  for (const SetColumn column : kSheetColumns) {
    cells.push_back(is_spoken(column) ? spoken_cell(said, column) : cell_text(kept, column));
    const std::string& cell = cells.back();
    fingerprint.append("_").append(info_of(column).mark);
    fingerprint += is_worth_a_copy(column, cell) ? "+" + hexadecimal(tidy(cell)) : "-" + digest(cell);
  }
  cells.push_back(std::move(fingerprint));
  return cells;
}

std::string pronunciation_cell(std::string_view ipa) { return ipa.empty() ? "" : fmt::format("/{}/", ipa); }

std::string spoken_cell(const Pronunciation& said, SetColumn column) {
  return column == SetColumn::Respelling ? respell(said) : pronunciation_cell(said.ipa);
}

Fingerprint::Fingerprint(std::string_view text) : text_(lower_case(text)) {
  // Onoma 0.2.0 wrote an x, then the digests of these columns with no marks.
  constexpr std::string_view kUnmarked = "nistpok";
  if (!text_.starts_with('x') || text_.size() != 1 + kDigestSize * kUnmarked.size()) return;
  for (size_t column = kUnmarked.size(); column > 0; --column)
    text_.insert(1 + kDigestSize * (column - 1), {'_', kUnmarked[column - 1], '-'});
}

std::string_view Fingerprint::serial() const {
  return holds_copies() && covers(SetColumn::Name) ? std::string_view(text_).substr(1, text_.find('_') - 1) : "";
}

std::string_view Fingerprint::part_for(SetColumn column) const {
  const std::string_view mark = info_of(column).mark;
  for (size_t at = text_.find('_'); at != std::string::npos; at = text_.find('_', at + 1)) {
    const std::string_view rest = std::string_view(text_).substr(at + 1);
    if (rest.starts_with(mark) && rest.find_first_of("+-_") == mark.size())
      return rest.substr(0, rest.find('_')).substr(mark.size());
  }
  return {};
}

bool Fingerprint::was_exported(SetColumn column, std::string_view cell) const {
  const std::string_view part = part_for(column);
  return !part.empty() && part.substr(1) == (part[0] == '+' ? hexadecimal(tidy(cell)) : digest(cell));
}

std::optional<std::string> Fingerprint::copy_of(SetColumn column) const {
  const std::string_view part = part_for(column);
  if (!part.starts_with('+')) return std::nullopt;
  std::string text;
  for (size_t at = 1; at + 1 < part.size(); at += 2) {
    unsigned char byte = 0;
    if (std::from_chars(&part[at], &part[at] + 2, byte, 16).ec != std::errc()) return std::nullopt;
    text += static_cast<char>(byte);
  }
  return tidy(text);
}

std::string Fingerprint::digest_of(SetColumn column) const {
  assert(covers(column));
  const auto copy = copy_of(column);
  return copy ? digest(*copy) : std::string(part_for(column).substr(1));
}

std::optional<SheetHeader> find_sheet_header(const TextFile& file) {
  constexpr size_t kMostRowsOfTitle = 50;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    const Table top = split_table(file, delimiter, kMostRowsOfTitle, {}, Comments::None);
    for (size_t row = 0; row < top.size(); ++row) {
      SheetHeader header = header_of(top[row]);
      header.delimiter = delimiter;
      header.row = row;
      if (header.columns.contains(SetColumn::Name) && header.columns.contains(SetColumn::Id)) return header;
    }
  }
  return std::nullopt;
}

bool looks_like_sheet(const TextFile& file) {
  const std::optional<SheetHeader> header = find_sheet_header(file);
  return header && header->columns.contains(SetColumn::State) && header->columns.contains(SetColumn::Pronunciation);
}

}  // namespace onoma
