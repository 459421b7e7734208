#pragma once

#include <string_view>

#include "onoma/project/project.h"

namespace onoma {

/// Adds a copy of one of `from`'s styles as the project's last, with the lists, styles, tables and pronunciations that
/// it draws on. Lists and styles that the project already has, unchanged, are shared, and any other whose name is taken
/// gets a new one.
void copy_style(const Project& from, std::string_view style, Project& project);

}  // namespace onoma
