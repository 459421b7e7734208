#pragma once

#include <cstdint>
#include <string_view>

namespace onoma {

/// What a column's heading, or a JSON key, says that it holds. The kinds of name are in order of certainty.
enum class Heading : uint8_t {
  Name,          ///< "name"
  KindOfName,    ///< "first name", "surname", "Vorname"
  MaybeName,     ///< "town", "word", "nome": also possible as an entry, or beside a column of names
  GroupOfNames,  ///< "male", "women": a column of names that share a tag
  Weight,
  Tags,
  Category,  ///< "gender", "region": each cell is a tag
  Ignored,   ///< "id", "rank", "meaning"
  Unknown,
};

/// Ignores case, accents, punctuation and anything in brackets.
Heading recognise_heading(std::string_view text);

inline bool holds_names(Heading heading) { return heading <= Heading::GroupOfNames; }

}  // namespace onoma
