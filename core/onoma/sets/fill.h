#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/project/project.h"

// Drawing names for a project's set, given by its index. Every name drawn is new to the project: in no set, not
// reserved and not rejected. Unless the set allows close names, none resembles a kept or reserved one either.
namespace onoma {

struct Filling {
  NameSet set;
  size_t made = 0;
  std::vector<std::string> shortfalls;  ///< why a style gave fewer names than were wanted, a sentence each
};

/// Gives each rejected row a new name, and adds names until the recipe is met. It removes none. Throws Error if a style
/// of the recipe is missing or faulty.
Filling fill(const Project& project, size_t set, std::string_view seed, const Task& task = {});

/// Gives those of the ascending `rows` that are not locked a new name from their style. All else in them stays.
Filling reroll(const Project& project, size_t set, std::span<const uint32_t> rows, std::string_view seed,
               const Task& task = {});

/// Up to `count` names of a kept name's style that share the most letters with it, the nearest first.
std::vector<std::string> more_like(const Project& project, const KeptName& kept, size_t count, const Task& task = {});

}  // namespace onoma
