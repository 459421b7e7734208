#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "onoma/project/project.h"

// A three-way merge: `ours` and `theirs` are two projects that both began as `base`. docs/teams.md gives the rules.
//
// Renames and ids are settled first, so that the three versions call each thing alike. They are then merged as the JSON
// of their files, so a field that joins the format is merged without any change here.
namespace onoma {

enum class Side : uint8_t { Ours, Theirs };

struct Merge {
  Project project;
  std::vector<std::string> conflicts;    ///< a sentence for each thing that the sides changed differently
  std::vector<std::string> changed_ids;  ///< a sentence for each row whose id is not the one that it had on its side
};

/// Each conflict goes the way of the `preferred` side.
Merge merge_projects(Project base, Project ours, Project theirs, Side preferred = Side::Ours);

}  // namespace onoma
