#pragma once

#include <string>

#include "onoma/lists/blend.h"
#include "onoma/project/project.h"

namespace onoma {

/// Everything that decides a style's names, gathered from its project. Equal specs give equal pools.
struct StyleSpec {
  Blend blend;
  Method method;
  Rules rules;

  std::string name;  ///< only if the method needs it, as a grammar does for its messages and references
  Project library;   ///< as much of the project as the method draws on, besides the blend

  bool operator==(const StyleSpec&) const = default;
};

/// Throws Error if the style picks from a list that the project lacks.
StyleSpec spec_of(const Project& project, const Style& style);

}  // namespace onoma
