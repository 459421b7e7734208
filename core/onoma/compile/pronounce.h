#pragma once

#include <span>
#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/phonetics/pronouncer.h"
#include "onoma/project/project.h"

namespace onoma {

/// The table that a style is said by, or else one that its method spells with, or else the project's language.
std::string reader_of(const Project& project, const Style& style);

/// How a style says these names: by its reader, but a word that it drew from another style by that one's.
std::vector<Pronunciation> pronounce(const Project& project, const Style& style, std::span<const std::string> names,
                                     const Task& task = {});

/// How each kept name is said by its style.
std::vector<Pronunciation> pronounce(const Project& project, std::span<const KeptName> names, const Task& task = {});

}  // namespace onoma
