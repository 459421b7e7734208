#pragma once

#include <string>
#include <string_view>

namespace onoma {

/// A RinkWorks pattern, such as <B|C>V(nia|dor|), as one of our grammars. Throws Error, with the column, if it is
/// faulty.
std::string import_pattern(std::string_view pattern);

}  // namespace onoma
