#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "onoma/project/project.h"

// Changes that must keep a project's parts in step with each other.
namespace onoma {

enum class Kind : uint8_t { Style, List, Set };

/// Renames a style, list or set, and every reference to it. Throws Error if the name is empty or taken.
void rename(Project& project, Kind kind, size_t index, std::string_view new_name);

/// A Markov style that learns from a list, with lengths that cover nearly all of its names.
Style style_for(const WordList& list);

/// The row of `name` in the set.
std::optional<uint32_t> find_kept(const NameSet& set, std::string_view name);

/// Adds the name to the set under a fresh id, or removes it if it is there.
void toggle_kept(NameSet& set, const std::string& name, const std::string& style);

}  // namespace onoma
