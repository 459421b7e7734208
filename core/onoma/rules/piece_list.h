#pragma once

#include <string>
#include <string_view>

// Editing a rule that is a list of pieces, such as "th, mac_".
namespace onoma {

/// Ignores case.
bool has_piece(std::string_view rule, std::string_view letters);

/// Adds the letters to the rule, or takes them out.
void set_piece(std::string& rule, std::string_view letters, bool present);

}  // namespace onoma
