#pragma once

#include <span>
#include <string>
#include <string_view>

// Writing grammars that parse back to what was meant.
namespace onoma {

/// Literal text for an option. Spaces at its ends are left bare; write_rule protects those that end an option.
std::string escape_text(std::string_view text);

/// A name for use in brackets.
std::string escape_name(std::string_view name);

/// Text for the brackets of .replace(old,new).
std::string escape_argument(std::string_view text);

/// Keeps the spaces at either end of an option or value from being trimmed, and ... from going on with a series.
std::string protect_ends(std::string option);

/// "[name] -> a | b", wrapped to fit the editor, with `name` padded to `width` letters. The options are escaped
/// already.
std::string write_rule(std::string_view name, std::span<const std::string> options, size_t width = 0);

}  // namespace onoma
