#pragma once

#include <string_view>

// A spreadsheet takes some text for a number, a date, a time, a truth value or a formula, and saves it in a form of its
// own, which depends on its language: 007 as 7, May 5 as 05-May, 50% as 0,5, True as WAHR.
namespace onoma {

/// Whether a spreadsheet in some language might take the text for such a value, or have written it for one.
bool looks_like_value(std::string_view text);

/// Whether `returned` is the value of `exported` as a spreadsheet writes it. Another value is a real edit, and so is a
/// form that only a person would write, such as 007 for 7.
bool was_retyped(std::string_view exported, std::string_view returned);

}  // namespace onoma
