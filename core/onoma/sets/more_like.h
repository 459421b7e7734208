#pragma once

#include <span>
#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/project/project.h"

namespace onoma {

/// Up to `count` good names, of the examples' styles, that share the most letters with them; the nearest first, as
/// proposed rows without ids. Each is free, and close to no name of the project. Throws Error if no example has a style
/// of the project, or a style is faulty.
std::vector<KeptName> more_like(const Project& project, std::span<const KeptName> examples, size_t count,
                                const Task& task = {});

}  // namespace onoma
