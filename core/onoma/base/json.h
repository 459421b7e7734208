#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "onoma/base/error.h"

// What JSON readers and writers share. No public header includes this one.
namespace onoma {

/// Throws Error, with the line and column, if the text is not JSON.
/// `keys`, if given, gets the outermost object's keys in the order of the text.
nlohmann::json parse_json(const TextFile& file, std::vector<std::string>* keys = nullptr);

/// Appends `text` as a JSON string.
void append_json_string(std::string& out, std::string_view text);

}  // namespace onoma
