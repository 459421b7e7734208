#pragma once

#include <vector>

#include "onoma/compile/compiler.h"
#include "onoma/review/findings.h"

namespace onoma {

/// What the screen takes out of a style.
struct Stopped {
  size_t drawn = 0;
  std::vector<Finding> names;  ///< among those drawn
};

/// Draws some thousands of the spec's names with the screen off, and finds those that it would stop.
Stopped find_stopped(StyleSpec spec, const Task& task = {});

}  // namespace onoma
