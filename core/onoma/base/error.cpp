#include "onoma/base/error.h"

#include <algorithm>

#include <fmt/format.h>
#include <unicode/utf8.h>

namespace onoma {

std::string Location::prefixed_to(std::string_view what) const {
  return line == 0 ? fmt::format("{}: {}", file, what) : fmt::format("{}:{}:{}: {}", file, line, column, what);
}

Location TextFile::location_of(size_t offset) const {
  Location location{std::string(name), 1, 1};
  for (size_t at = 0; at < std::min(offset, text.size()); ++at) {
    if (!U8_IS_TRAIL(text[at])) ++location.column;
    if (text[at] == '\n' || text[at] == '\r') location.column = 1;
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n")) ++location.line;
  }
  return location;
}

std::string in_quotes(std::string_view text) {
  size_t shown = 60;
  if (text.size() <= shown) return fmt::format("\"{}\"", text);
  while (shown > 0 && U8_IS_TRAIL(text[shown])) --shown;
  return fmt::format("\"{}…\"", text.substr(0, shown));
}

}  // namespace onoma
