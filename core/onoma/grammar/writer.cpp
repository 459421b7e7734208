#include "onoma/grammar/writer.h"

#include <algorithm>

#include "onoma/text/letters.h"

namespace onoma {
namespace {

std::string escape(std::string_view text, std::string_view special) {
  std::string escaped;
  for (size_t at = 0; at < text.size(); ++at) {
    // A slash at an end could meet another in the neighbouring text, and start a comment.
    const bool risky_slash = text[at] == '/' && (at + 1 == text.size() || text[at + 1] == '/');
    if (risky_slash || special.find(text[at]) != std::string_view::npos) escaped += '\\';
    escaped += text[at];
  }
  return escaped;
}

}  // namespace

std::string escape_text(std::string_view text) { return escape(tidy_fragment(text), "[]|^\\"); }

std::string escape_argument(std::string_view text) { return escape(tidy_fragment(text), ",)\\"); }

std::string escape_name(std::string_view name) {
  const std::string escaped = escape(tidy(name), "[]|\\.=");
  return escaped.find_first_of("@$-") == 0 ? '\\' + escaped : escaped;
}

std::string protect_ends(std::string option) {
  if (option.size() > 1 && option.ends_with(' ')) option.insert(option.size() - 1, "\\");
  if (option.starts_with(' ') || option == "..." || option == "…") option.insert(0, "\\");
  return option;
}

std::string write_rule(std::string_view name, std::span<const std::string> options, size_t width) {
  constexpr size_t kColumns = 62;
  constexpr size_t kWidestIndent = 20;
  std::string text = "[" + escape_name(name) + "]";
  text.append(std::max(width, count_letters(name)) - count_letters(name), ' ').append(" ->");
  size_t column = count_letters(text);
  const size_t indent = column <= kWidestIndent ? column - 1 : 2;
  for (const std::string& option : options) {
    const size_t size = count_letters(option);
    if (&option != options.data()) {
      const bool wraps = column + size + 3 > kColumns;
      text += wraps ? '\n' + std::string(indent, ' ') + '|' : " |";
      column = wraps ? indent + 1 : column + 2;
    }
    if (!option.empty()) text += ' ' + protect_ends(option);
    column += size + 1;
  }
  return text + '\n';
}

}  // namespace onoma
