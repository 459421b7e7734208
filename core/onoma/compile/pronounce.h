#pragma once

#include <span>
#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/project/project.h"

namespace onoma {

/// How each kept name is said, as IPA with spaces between its words and no slashes. A stored pronunciation comes just
/// as it was typed, stress and all. Any other name is read by its style's spelling table, or else in the project's
/// language. Empty for a name that cannot be read.
std::vector<std::string> pronounce(const Project& project, std::span<const KeptName> names, const Task& task = {});

}  // namespace onoma
