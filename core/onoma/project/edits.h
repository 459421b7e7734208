#pragma once

#include <string_view>

#include "onoma/project/project.h"

// Changes that must keep a project's parts in step with each other.
namespace onoma {

enum class Kind : uint8_t { Style, List, Set };

/// Renames a style, list or set, and every reference to it. Throws Error if the name is empty or taken.
void rename(Project& project, Kind kind, size_t index, std::string_view new_name);

/// A Markov style that learns from a list, with lengths that cover nearly all of its names.
Style style_for(const WordList& list);

}  // namespace onoma
