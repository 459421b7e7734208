#pragma once

#include <string>
#include <string_view>

// ICU ignores case by folding it, which misses what text/letter_case.h knows. These rewrite a valid pattern so that it
// does not. A pattern that asks for exact case with (?-i) is left alone.
namespace onoma {

/// Opens a group of one letter whose case must be exact. The flag is doubled to tell it from the designer's own.
inline constexpr std::string_view kExactLetter = "(?-ii:";

/// Makes ss match ß, and likewise for each ligature. It adds only plain groups, classes and exact letters.
std::string with_ligatures(std::string_view pattern);

/// Makes each letter, alone or in a class, match the others that it stands for too. Each still matches one code point.
std::string with_other_letters(std::string_view pattern);

}  // namespace onoma
