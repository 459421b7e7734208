#include "onoma/project/columns.h"

#include <cassert>

#include "onoma/text/letters.h"

namespace onoma {

std::string cell_text(const KeptName& kept, SetColumn column) {
  switch (column) {
    case SetColumn::Name:
      return kept.name;
    case SetColumn::Id:
      return std::to_string(kept.id);
    case SetColumn::Style:
      return kept.style;
    case SetColumn::Tags:
      return kept.tags.text();
    case SetColumn::Note:
      return kept.note;
    case SetColumn::State:
      return std::string(name_of(kept.state));
    case SetColumn::Pronunciation:
    case SetColumn::Respelling:
      break;
  }
  return {};
}

bool set_cell(KeptName& kept, SetColumn column, std::string_view text) {
  assert(column != SetColumn::Id && !is_spoken(column));
  std::string value = tidy(text);
  if (column == SetColumn::State) {
    const auto state = standing_named(value);
    kept.state = state.value_or(kept.state);
    return state.has_value();
  }
  if (column == SetColumn::Name && value.empty()) return false;
  if (column == SetColumn::Tags)
    kept.tags = Tags::parse(value);
  else if (column == SetColumn::Name)
    kept.name = std::move(value);
  else if (column == SetColumn::Style)
    kept.style = std::move(value);
  else if (column == SetColumn::Note)
    kept.note = std::move(value);
  return true;
}

}  // namespace onoma
