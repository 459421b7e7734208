#include "onoma/base/json.h"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

namespace onoma {

nlohmann::json parse_json(const TextFile& file, std::vector<std::string>* keys) {
  using Json = nlohmann::json;
  std::set<std::string> seen;
  const Json::parser_callback_t note_key = [&](int depth, Json::parse_event_t event, const Json& key) {
    if (depth == 1 && event == Json::parse_event_t::key && seen.insert(key.get<std::string>()).second)
      keys->push_back(key.get<std::string>());
    return true;
  };
  try {
    return Json::parse(file.text, keys != nullptr ? note_key : nullptr, true, /*ignore_comments=*/true);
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

void append_json_string(std::string& out, std::string_view text) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    out.append(1, '"').append(text).append(1, '"');
  } else {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

}  // namespace onoma
