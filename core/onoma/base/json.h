#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "onoma/base/error.h"

// What JSON readers and writers share. No public header includes this one.
namespace onoma {

/// Throws Error, with the line and column, if the text is not JSON.
/// Of an object's keys that are the same, the last is taken.
nlohmann::json parse_json(const TextFile& file);

/// What parse_json forgets of a key.
struct JsonKey {
  std::string name;
  size_t offset;  ///< in the text
  size_t depth;   ///< 1 in the outermost object
  bool is_repeated;
};

/// Every key of valid JSON, in the order of the text.
std::vector<JsonKey> keys_in(std::string_view json);

/// Appends `text` as a JSON string.
void append_json_string(std::string& out, std::string_view text);

}  // namespace onoma
