#include "onoma/sets/set_query.h"

#include <algorithm>

#include "onoma/base/strings.h"
#include "onoma/lists/sort_rows.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// A style is matched from the start of a word, so that "men" does not find the women.
bool matches(const KeptName& kept, std::span<const std::string_view> terms) {
  const std::string name_and_note = unaccented(kept.name + " " + kept.note);
  const std::string style = " " + unaccented(kept.style);
  return std::ranges::all_of(terms, [&](std::string_view term) {
    const std::string plain = unaccented(term);
    return name_and_note.find(plain) != std::string::npos || style.find(" " + plain) != std::string::npos ||
           kept.tags.has(term) || term == std::to_string(kept.id);
  });
}

}  // namespace

std::vector<uint32_t> find_rows(const SharedRows<KeptName>& names, const SetQuery& query, const Task& task) {
  const std::string search = lower_case(tidy(query.search));
  const std::vector<std::string_view> terms = split(search, " ");
  std::vector<uint32_t> rows;
  names.for_each([&](size_t row, const KeptName& kept) {
    task.tick(row, names.size());
    if (kept.state == query.state.value_or(kept.state) &&
        (terms.empty() || matches(kept, terms) || kept.tags.has(search)))
      rows.push_back(static_cast<uint32_t>(row));
  });
  if (query.order != SetColumn::Id) {
    sort_rows(rows, names, task, [&](const KeptName& kept) {
      if (query.order == SetColumn::State) return std::string(1, static_cast<char>(kept.state));
      return sort_key(cell_text(kept, query.order));
    });
  }
  if (query.descending) std::ranges::reverse(rows);
  return rows;
}

size_t SetTally::missing_from(std::span<const Portion> recipe) const {
  std::map<std::string, size_t> wanted;
  for (const Portion& portion : recipe) wanted[caseless(portion.style)] += portion.count;
  for (const auto& [style, held] : by_style) wanted[caseless(style)] -= std::min(held, wanted[caseless(style)]);
  size_t missing = count(Standing::Rejected);
  for (const auto& [style, more] : wanted) missing += more;
  return missing;
}

SetTally tally(const SharedRows<KeptName>& names) {
  SetTally counts;
  names.for_each([&](size_t, const KeptName& kept) {
    ++counts.by_state[static_cast<size_t>(kept.state)];
    ++counts.by_style[kept.style];
  });
  return counts;
}

}  // namespace onoma
