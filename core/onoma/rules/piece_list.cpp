#include "onoma/rules/piece_list.h"

#include <algorithm>

#include "onoma/base/strings.h"
#include "onoma/text/named.h"

namespace onoma {
namespace {

std::string as_piece(std::string_view letters) {
  std::string piece = lower_case(letters);
  std::ranges::replace(piece, ' ', '_');
  return piece;
}

}  // namespace

bool has_piece(std::string_view rule, std::string_view letters) {
  return std::ranges::any_of(split(rule, ","),
                             [&](std::string_view piece) { return same_name(as_piece(piece), as_piece(letters)); });
}

void set_piece(std::string& rule, std::string_view letters, bool present) {
  std::vector<std::string> pieces;
  for (const std::string_view piece : split(rule, ",")) {
    if (!has_piece(piece, letters)) pieces.emplace_back(piece);
  }
  if (present) pieces.push_back(as_piece(letters));
  rule = join(pieces, ", ");
}

}  // namespace onoma
