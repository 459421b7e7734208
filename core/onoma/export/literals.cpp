#include "onoma/export/literals.h"

#include <fmt/format.h>

#include "onoma/base/random.h"
#include "onoma/base/strings.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// Between quotes, with each byte as `escape` gives it, or as itself if that is empty.
template <class Escape>
std::string quoted(std::string_view text, Escape escape) {
  std::string result = "\"";
  for (const char byte : text) {
    const std::string escaped = escape(static_cast<unsigned char>(byte));
    escaped.empty() ? result += byte : result += escaped;
  }
  return result + '"';
}

}  // namespace

std::string exact_cell(std::string_view text) {
  return quoted(text, [](int byte) { return byte == '"' ? "\"\"" : ""; });
}

std::string lua_string(std::string_view text) {
  return quoted(text, [](int byte) {
    return byte == '"' || byte == '\\' ? fmt::format("\\{:c}", byte) : byte < ' ' ? fmt::format("\\{:03}", byte) : "";
  });
}

std::string cpp_string(std::string_view text) {
  return quoted(text, [](int byte) {
    return byte == '"' || byte == '\\' || byte == '?' ? fmt::format("\\{:c}", byte)
           : byte < ' ' || byte > '~'                 ? fmt::format("\\{:03o}", byte)
                                                      : "";
  });
}

std::string identifier_for(std::string_view text) {
  std::string plain = unaccented(text);
  for (char& byte : plain) byte = (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ? byte : ' ';
  std::vector<std::string> words;
  for (const auto word : split(plain, " ")) words.emplace_back(word);
  if (words.empty() || !is_ascii(text)) words.push_back(fmt::format("{:06x}", Hash{}(text) >> 40U));
  return join(words, "_");
}

}  // namespace onoma
