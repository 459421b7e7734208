#pragma once

#include <string>

#include "onoma/base/task.h"
#include "onoma/project/project.h"

// A project is sound if its file could be opened again: everything has a name, no two things of a kind share a name, no
// two rows of a set share an id, and every number is within its limits. The reader and every save check this, and every
// edit must keep it so. A reference to something that is missing is no flaw: it is reported when the style is used.
namespace onoma {

/// The first thing that makes the project unsound, as a clause such as `two styles are called "Elves"`. Empty if it is
/// sound.
std::string first_flaw(const Project& project, const Task& task = {});

}  // namespace onoma
