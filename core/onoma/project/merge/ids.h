#pragma once

#include <string>
#include <vector>

#include "onoma/project/project.h"

namespace onoma {

/// Mends a project in which rows of one set share an id, as happens when two branches fill a set and are merged as
/// text. The first such row keeps the id, an exact copy of it is dropped, and any other gets a new id. Returns a
/// sentence for each change.
std::vector<std::string> repair_ids(Project& project);

}  // namespace onoma
