#include "onoma/rules/regex_case.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "onoma/text/letter_case.h"
#include "onoma/text/letters.h"
#include "onoma/text/unicode.h"

namespace onoma {
namespace {

/// The size of what `rest` starts with: an escape, a class, the head of a group, or one code point.
size_t token_size(std::string_view rest, bool in_class = false) {
  const auto through = [&](std::string_view end, size_t from) {
    return std::min(std::min(rest.find(end, from), rest.size()) + end.size(), rest.size());
  };
  size_t size = 0;
  if (rest.starts_with("\\Q")) return through("\\E", 2);
  if (rest.starts_with("\\k<")) return through(">", 2);
  if (rest.starts_with('\\') && rest.size() > 1) {
    if (rest.substr(2).starts_with('{') && std::string_view("pPNx").find(rest[1]) != std::string_view::npos)
      return through("}", 2);
    const size_t digits = rest[1] == 'U' ? 8 : rest[1] == 'u' ? 4 : rest[1] == 'x' ? 2 : 0;
    if (digits > 0) return std::min(2 + digits, rest.size());
    size = 1;
  } else if (rest.starts_with("[:") && rest.find(":]", 2) == rest.find(']') - 1) {
    return through(":]", 2);
  } else if (rest.starts_with('[') && !in_class) {
    size = rest.starts_with("[^") ? 2 : 1;
    if (rest.substr(size).starts_with(']')) ++size;
    for (int open = 1; open > 0 && size < rest.size();) {
      const std::string_view token = rest.substr(size, token_size(rest.substr(size), true));
      open += token == "[" ? 1 : token == "]" ? -1 : 0;
      size += token.size();
    }
    return size;
  } else if (rest.starts_with("(?") && !in_class) {
    return std::min(rest.find_first_of(rest.starts_with("(?#") ? ")" : ":=!>)", 2), rest.size() - 1) + 1;
  }
  next_code_point(rest, size);
  return size;
}

std::vector<std::string_view> tokens_of(std::string_view pattern, bool in_class = false) {
  std::vector<std::string_view> tokens;
  for (; !pattern.empty(); pattern.remove_prefix(tokens.back().size()))
    tokens.push_back(pattern.substr(0, token_size(pattern, in_class)));
  return tokens;
}

bool asks_for_exact_case(std::string_view token) {
  return token.starts_with("(?") && token != kExactLetter && token.find('i', token.find('-')) != std::string_view::npos;
}

/// The other letters that a letter stands for, or that those which a flat class lists do.
std::string others_for(std::string_view token) {
  if (!token.starts_with('[')) return std::string(also_stands_for(token.substr(token.starts_with('\\') ? 1 : 0)));
  std::string others;
  const auto members = tokens_of(token.substr(1), true);
  if (std::ranges::count(members, "[") > 0) return others;
  for (const auto member : members) others += others_for(member.starts_with('[') ? "" : member);
  return others;
}

}  // namespace

std::string with_ligatures(std::string_view pattern) {
  const auto tokens = tokens_of(pattern);
  if (std::ranges::any_of(tokens, asks_for_exact_case)) return std::string(pattern);
  const auto is_repeated = [&](size_t at) {
    return at + 1 < tokens.size() && tokens[at + 1].find_first_of("*+?{") == 0;
  };
  std::string wider;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const std::string letter = lower_case(tokens[at]);
    const std::string next = at + 1 < tokens.size() && !is_repeated(at + 1) ? lower_case(tokens[at + 1]) : "";
    const auto ligature = std::ranges::find_if(kLigatures, [&](const Ligature& one) {
      return letter == one.letter || (letter == one.first && next == one.second);
    });
    if (ligature == kLigatures.end()) {
      wider += tokens[at];
    } else if (letter == "ß") {
      wider += fmt::format("(?:{0}ß)|{0}ẞ)|{0}S){0}S))", kExactLetter);
    } else if (letter == ligature->letter) {
      wider += fmt::format("(?:[{}]|{}{})", letter, ligature->first, ligature->second);
    } else {
      wider += fmt::format("(?:[{}]|{}{})", ligature->letter, tokens[at], tokens[at + 1]);
      ++at;
    }
  }
  return wider;
}

std::string with_other_letters(std::string_view pattern) {
  const auto tokens = tokens_of(pattern);
  if (std::ranges::any_of(tokens, asks_for_exact_case)) return std::string(pattern);
  std::string wider;
  for (const auto token : tokens) {
    const std::string others = others_for(token);
    if (others.empty()) {
      wider += token;
    } else if (token.starts_with("[^")) {
      wider += fmt::format("(?:(?!(?-i:[{}])){})", others, token);
    } else {
      wider += fmt::format("(?:{}|(?-i:[{}]))", token, others);
    }
  }
  return wider;
}

}  // namespace onoma
