#pragma once

#include <span>
#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/phonetics/pronouncer.h"
#include "onoma/project/project.h"
#include "onoma/project/readers.h"

namespace onoma {

/// As much of the project as decides how its names are said.
inline Project what_says_names(const Project& project) {
  return {.lists = project.lists, .styles = project.styles, .phonetics = project.phonetics};
}

/// How a style says these names: by its reader, but a word that it drew from another style by that one's.
std::vector<Pronunciation> pronounce(const Project& project, const Style& style, std::span<const std::string> names,
                                     const Task& task = {});

/// How each kept name is said by its style.
std::vector<Pronunciation> pronounce(const Project& project, std::span<const KeptName> names, const Task& task = {});

}  // namespace onoma
