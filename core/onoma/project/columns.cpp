#include "onoma/project/columns.h"

#include <cassert>

#include "onoma/text/letters.h"

namespace onoma {

std::string cell_text(const KeptName& kept, Column column) {
  switch (column) {
    case Column::Name:
      return kept.name;
    case Column::Id:
      return std::to_string(kept.id);
    case Column::Style:
      return kept.style;
    case Column::Tags:
      return kept.tags.text();
    case Column::Note:
      return kept.note;
    case Column::State:
      return std::string(name_of(kept.state));
    case Column::Pronunciation:
      break;
  }
  return {};
}

bool set_cell(KeptName& kept, Column column, std::string_view text) {
  assert(column != Column::Id && column != Column::Pronunciation);
  std::string value = tidy(text);
  if (column == Column::State) {
    const auto state = standing_named(value);
    kept.state = state.value_or(kept.state);
    return state.has_value();
  }
  if (column == Column::Name && value.empty()) return false;
  if (column == Column::Tags)
    kept.tags = Tags::parse(value);
  else if (column == Column::Name)
    kept.name = std::move(value);
  else if (column == Column::Style)
    kept.style = std::move(value);
  else if (column == Column::Note)
    kept.note = std::move(value);
  return true;
}

}  // namespace onoma
