#pragma once

#include <span>
#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/project/project.h"

namespace onoma {

/// How often one style's names would pass for another's.
struct Passing {
  double share = 0;                   ///< 1 if as often as the other's own names do
  std::vector<std::string> examples;  ///< a few, the most convincing first
};

/// By the style whose names are tried, then by the style that they would pass for. A name passes if its runs of three
/// letters are no stranger there than those of three in four of that style's own, and not much stranger than at home.
/// Throws Error if a style is faulty, or has too few names to judge by.
std::vector<std::vector<Passing>> compare_styles(const Project& project, std::span<const std::string> styles,
                                                 const Task& task = {});

}  // namespace onoma
