#pragma once

#include <string_view>

#include "onoma/project/project.h"

// Changes that must keep a project's parts in step with each other.
namespace onoma {

enum class Kind : uint8_t { Style, List, Set };

/// Renames a style, list or set, and every reference to it. Throws Error if the name is empty or taken.
void rename(Project& project, Kind kind, size_t index, std::string_view new_name);

/// Adds a style, under another name if its own is taken. A grammar that draws on a list of that name goes on doing so.
void insert_style(Project& project, size_t index, Style style);

/// Takes one of the project's own spelling tables out. What used it goes back to the usual reading, unless a built-in
/// table has its name.
void remove_spelling(Project& project, const std::string& name);

/// A Markov style that learns from a list, with lengths that cover nearly all of its names.
Style style_for(const WordList& list);

}  // namespace onoma
