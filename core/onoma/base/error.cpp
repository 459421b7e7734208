#include "onoma/base/error.h"

#include <algorithm>

#include <fmt/format.h>
#include <unicode/utf8.h>

namespace onoma {

size_t TextFile::line_at(size_t offset) const {
  size_t line = 1;
  for (size_t i = 0; i < std::min(offset, text.size()); ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && text.substr(i, 2) != "\r\n")) ++line;
  }
  return line;
}

std::string TextFile::locate(size_t offset, std::string_view what) const {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
  const auto column = 1 + std::ranges::count_if(line, [](char byte) { return !U8_IS_TRAIL(byte); });
  return fmt::format("{}:{}:{}: {}", name, line_at(offset), column, what);
}

void TextFile::fail(size_t offset, std::string_view what) const { throw Error(locate(offset, what)); }

std::string in_quotes(std::string_view text) {
  size_t shown = 60;
  if (text.size() <= shown) return fmt::format("\"{}\"", text);
  while (shown > 0 && U8_IS_TRAIL(text[shown])) --shown;
  return fmt::format("\"{}…\"", text.substr(0, shown));
}

}  // namespace onoma
