#include "onoma/import/layout.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "onoma/import/headings.h"
#include "onoma/lists/weights.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr size_t kMostTitleRows = 20;
constexpr std::string_view kAddHeader = "Add a first row that names the columns, such as: name,weight,tags";

bool reads_as_title(Row row) {
  return std::ranges::any_of(row, [](const Cell& cell) { return cell.text.find_first_of(" :") != std::string::npos; });
}

bool is_number(const Cell& cell) { return looks_like_number(cell.text); }

/// What a sample of one column holds.
struct Contents {
  size_t filled = 0;
  size_t numbers = 0;
  size_t distinct = 0;
  size_t letters = 0;
  bool counts_up = true;      ///< 1, 2, 3: a row number or a rank
  bool all_name_like = true;  ///< capitalised, and neither a code such as "F" nor a word such as "Female"

  bool numeric() const { return numbers * 2 > filled; }
};

std::vector<Contents> survey(const Table& table, size_t first_row) {
  constexpr size_t kSampleRows = 2000;
  const size_t end = std::min(table.size(), first_row + kSampleRows);
  std::vector<Contents> columns;
  std::vector<std::set<std::string_view>> values;
  for (size_t row = first_row; row < end; ++row) {
    const Row cells = table[row];
    columns.resize(std::max(columns.size(), cells.size()));
    values.resize(columns.size());
    for (size_t index = 0; index < cells.size(); ++index) {
      const std::string& text = cells[index].text;
      if (text.empty()) continue;
      Contents& column = columns[index];
      const size_t from_zero = row - first_row;
      column.counts_up &= text == std::to_string(from_zero + (text_at(table[first_row], index) == "0" ? 0 : 1));
      column.all_name_like &=
          text.size() > 2 && lower_case(text) != text && recognise_heading(text) != Heading::GroupOfNames;
      ++column.filled;
      column.letters += text.size();
      column.numbers += looks_like_number(text) ? 1 : 0;
      column.distinct += values[index].insert(text).second ? 1 : 0;
    }
  }
  return columns;
}

Layout from_header(const TextFile& file, const Table& table, size_t header_row) {
  const Row header = table[header_row];
  std::vector<Heading> headings;
  for (const Cell& cell : header) headings.push_back(recognise_heading(cell.text));
  const Heading surest = std::ranges::min(headings);
  const std::vector<Contents> contents = survey(table, header_row + 1);

  Layout layout{.header_row = header_row, .first_row = header_row + 1};
  for (size_t index = 0; index < std::min(header.size(), contents.size()); ++index) {
    const Heading heading = headings[index];
    const Layout::Column column{index, header[index].text};
    if (contents[index].filled == 0) continue;
    if (heading == surest && (heading != Heading::MaybeName || layout.names.empty())) {
      layout.names.push_back(column);
    } else if (heading == Heading::Weight && !layout.weights) {
      layout.weights = index;
    } else if (heading == Heading::Tags || heading == Heading::Category ||
               (heading != Heading::Ignored && heading != Heading::Weight && !contents[index].numeric())) {
      layout.tags.push_back(column);
    } else {
      layout.unused.push_back(column);
    }
  }
  if (layout.names.empty() && !contents.empty()) file.fail(header[0].offset, "the column of names is empty.");
  return layout;
}

/// A title is shorter than the rows of a table whose rows are all alike, or else a lone cell of prose.
size_t count_title_rows(const Table& table) {
  const size_t width = filled_cells(table[table.size() - 1]);
  size_t titles = 0;
  while (titles < std::min(kMostTitleRows, table.size() - 1) && filled_cells(table[titles]) < width) ++titles;
  bool regular = true;
  for (size_t row = titles; row < table.size() && regular; ++row) regular = filled_cells(table[row]) == width;
  for (size_t row = 0; row < titles; ++row) {
    const bool is_prose = reads_as_title(table[row]);
    const bool is_alone = filled_cells(table[row]) == 1;
    if (!(regular && ((is_prose && is_alone) || (width > 2 && (is_prose || is_alone))))) return row;
  }
  return titles;
}

/// A header in words that we do not know gives itself away by having text above a column of numbers.
bool is_unknown_header(const Table& table, size_t row) {
  if (row + 1 >= table.size() || std::ranges::any_of(table[row], is_number)) return false;
  const std::vector<Contents> below = survey(table, row + 1);
  const std::vector<Contents> with_it = survey(table, row);
  // A cell that comes again below, such as F, marks a row of data whose number is faulty.
  for (size_t index = 0; index < std::min(below.size(), table[row].size()); ++index) {
    const bool adds_a_value = with_it[index].distinct > below[index].distinct;
    if (!table[row][index].text.empty() && !adds_a_value && below[index].distinct * 2 < below[index].filled)
      return false;
  }
  for (size_t index = 0; index < std::min(below.size(), table[row].size()); ++index) {
    const std::string& text = table[row][index].text;
    const Heading heading = recognise_heading(text);
    const bool all_numbers = below[index].filled > 0 && below[index].numbers == below[index].filled;
    if (!text.empty() && (all_numbers || heading == Heading::Tags || heading == Heading::Category)) return true;
  }
  return false;
}

Layout from_contents(const TextFile& file, const Table& table) {
  Layout layout{.first_row = count_title_rows(table)};
  if (is_unknown_header(table, layout.first_row)) layout.header_row = layout.first_row++;
  const std::vector<Contents> columns = survey(table, layout.first_row);
  const size_t rows = table.size() - layout.first_row;
  const Row first = table[layout.first_row];

  std::vector<size_t> texts;
  std::vector<size_t> numbers;
  for (size_t index = 0; index < columns.size(); ++index) {
    if (columns[index].filled > 0) (columns[index].numeric() ? numbers : texts).push_back(index);
  }
  if (texts.empty() && numbers.size() == 1) std::swap(texts, numbers);
  if (texts.empty()) file.fail(first[0].offset, "this table has only numbers, and no column of names.");

  constexpr size_t kWidestUnlabelledTable = 5;
  const auto never_repeats = [&](size_t index) { return columns[index].distinct == columns[index].filled; };
  const auto mostly_distinct = [&](size_t index) { return columns[index].distinct * 10 >= columns[index].filled * 8; };
  const auto like_names = [&](size_t index) { return mostly_distinct(index) && columns[index].all_name_like; };
  const bool wide = texts.size() > kWidestUnlabelledTable && std::ranges::all_of(texts, mostly_distinct);
  if (!layout.header_row && (wide || (numbers.empty() && rows == 1))) {
    layout.every_cell_is_a_name = true;
    return layout;
  }
  if (!layout.header_row && numbers.empty() && texts.size() > 1 &&
      (std::ranges::all_of(texts, like_names) || (rows > 10 && std::ranges::all_of(texts, never_repeats)))) {
    file.fail(first[0].offset, fmt::format("these lines could hold several names each, or a name and its tags. Put "
                                           "one name on each line, or all on one. Or, for a table: {}",
                                           kAddHeader));
  }

  // Names are the text that varies most; between equals, a column of codes such as F and M loses.
  const size_t names = std::ranges::max(texts, {}, [&](size_t index) {
    return std::pair(columns[index].distinct, columns[index].letters > columns[index].filled * 2);
  });
  const auto column_at = [&](size_t index) {
    return Layout::Column{index, std::string(layout.header_row ? text_at(table[*layout.header_row], index) : "")};
  };
  layout.names.push_back(column_at(names));
  for (const size_t index : texts) {
    if (index != names) layout.tags.push_back(column_at(index));
  }
  for (const size_t index : numbers) {
    const bool is_rank = columns[index].counts_up && (index < names || numbers.size() > 1);
    const bool is_constant = columns[index].distinct == 1 && rows > 1 && numbers.size() > 1;
    if (is_rank || is_constant) {
      layout.unused.push_back(column_at(index));
    } else if (layout.weights) {
      file.fail(first[std::min(index, first.size() - 1)].offset,
                fmt::format("columns {} and {} both hold numbers, so either could be the weight. {}",
                            *layout.weights + 1, index + 1, kAddHeader));
    } else {
      layout.weights = index;
    }
  }
  return layout;
}

}  // namespace

std::optional<size_t> find_header(const Table& table) {
  // A row with one known heading may yet be a title, such as "Names, 2018", so a row with several outranks it.
  std::optional<size_t> first_possible;
  size_t widest_above = 0;
  bool only_titles_above = true;
  for (size_t row = 0; row < std::min(table.size(), kMostTitleRows + 1); ++row) {
    const Row cells = table[row];
    const size_t filled = filled_cells(cells);
    Heading surest = Heading::Unknown;
    size_t known = 0;
    size_t groups = 0;
    for (const Cell& cell : cells) {
      if (cell.text.empty() || is_number(cell)) continue;
      const Heading heading = recognise_heading(cell.text);
      surest = std::min(surest, heading);
      known += heading != Heading::Unknown ? 1 : 0;
      groups += heading == Heading::GroupOfNames ? 1 : 0;
    }
    const size_t filled_below = row + 1 < table.size() ? filled_cells(table[row + 1]) : 0;
    const bool in_place = row == 0 || widest_above < filled || only_titles_above;
    bool is_header = false;
    if (surest == Heading::GroupOfNames) {
      is_header = groups == filled && groups > 1 && in_place;
    } else if (filled == 1) {
      // "Nome" and "Place" may be names, and "Elf names" above a wider table is its title.
      is_header = surest <= Heading::KindOfName && in_place && (filled_below <= 1 || !reads_as_title(cells)) &&
                  (row + 1 == table.size() || !std::ranges::any_of(table[row + 1], [](const Cell& cell) {
                     return recognise_heading(cell.text) <= Heading::KindOfName;
                   }));
    } else if (holds_names(surest)) {
      is_header = (known - groups > 1 && known * 2 >= filled) ||
                  (surest <= Heading::KindOfName && in_place && filled_below > 0 &&
                   (surest == Heading::Name || !std::ranges::any_of(cells, is_number)));
    }
    if (is_header && known > 1) return row;
    if (is_header && !first_possible) first_possible = row;
    widest_above = std::max(widest_above, filled);
    only_titles_above &= row < 3 && (reads_as_title(cells) || surest <= Heading::KindOfName);
  }
  return first_possible;
}

Layout find_layout(const TextFile& file, const Table& table) {
  const auto header = find_header(table);
  return header ? from_header(file, table, *header) : from_contents(file, table);
}

}  // namespace onoma
