#include "onoma/base/json.h"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

namespace onoma {
namespace {

std::string unquoted(std::string_view string) {
  if (string.find('\\') != std::string_view::npos) return nlohmann::json::parse(string).get<std::string>();
  return std::string(string.substr(1, string.size() - 2));
}

/// True of most of a project's lines, which can then be passed over quickly.
bool holds_only_values(std::string_view line) {
  const auto is_mark = [](char byte) { return byte == ':' || byte == '{' || byte == '}' || byte == '/'; };
  return line.ends_with(',') && std::ranges::none_of(line, is_mark);
}

}  // namespace

nlohmann::json parse_json(const TextFile& file) {
  try {
    return nlohmann::json::parse(file.text, nullptr, true, /*ignore_comments=*/true);
  } catch (const nlohmann::json::parse_error& error) {
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    cause.remove_prefix(std::min(cause.find(": ") + 2, cause.size()));
    if (const size_t dash = cause.find(" - "); dash != std::string_view::npos) cause.remove_prefix(dash + 3);
    file.fail(error.byte > 0 ? error.byte - 1 : 0, "this is not valid JSON: " + std::string(cause) + ".");
  } catch (const nlohmann::json::out_of_range&) {
    file.fail("holds a number that is too large.");
  }
}

// The library's own callbacks give no offsets, and slow the reading of every value.
std::vector<JsonKey> keys_in(std::string_view json) {
  std::vector<JsonKey> keys;
  std::vector<std::set<std::string>> open_objects;
  size_t start = 0;  // of the latest string
  size_t end = 0;
  for (size_t at = 0; at < json.size() && json[at] != '\0'; ++at) {
    if (json[at] == '"') {
      start = at++;
      while (json[at] != '"') at += json[at] == '\\' ? 2 : 1;
      end = at + 1;
    } else if (json[at] == ':') {
      const std::string name = unquoted(json.substr(start, end - start));
      keys.push_back({name, start, open_objects.size(), !open_objects.back().insert(name).second});
    } else if (json[at] == '{') {
      open_objects.emplace_back();
    } else if (json[at] == '}') {
      open_objects.pop_back();
    } else if (json[at] == '\n') {
      const std::string_view line = json.substr(at + 1, json.find('\n', at + 1) - (at + 1));
      if (holds_only_values(line)) at += line.size();
    } else if (json[at] == '/') {
      at = json[at + 1] == '*' ? json.find("*/", at + 2) + 1 : std::min(json.find_first_of("\r\n", at), json.size());
    }
  }
  return keys;
}

void append_json_string(std::string& out, std::string_view text) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    out.append(1, '"').append(text).append(1, '"');
  } else {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

}  // namespace onoma
