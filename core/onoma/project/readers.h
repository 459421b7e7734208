#pragma once

#include <span>
#include <string>

#include "onoma/project/project.h"

// Which spelling table or voice says a style's names.
namespace onoma {

/// The table that a style is said by, or else one that its method spells with, or else the project's language.
std::string reader_of(const Project& project, const Style& style);

/// The built-in table whose language the names look like. Names of no such language are taken as invented, and get
/// Plain, or International if they have accents. Empty for English, which the project's language reads better.
std::string suggest_reader(std::span<const std::string> names);

/// For a new style: the table of another that learns from the same list, or else one that suits its list or grammar.
void choose_reader(const Project& project, Style& style);

}  // namespace onoma
