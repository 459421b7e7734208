#pragma once

#include <string>

#include "onoma/compile/evolve_plan.h"
#include "ui/desk.h"

namespace onoma::ui {

/// Beside the grid: the names that evolve on it, with those that its paint has brought in and driven out.
class GridTrial {
 public:
  explicit GridTrial(Scheduler& scheduler) : effect_(scheduler) {}

  void draw(Desk& desk);

 private:
  Job<StyleSpec, GridEffect> effect_;
  std::string style_;  // an evolve style's name; if there is none such, the seed of the alignment is evolved
};

}  // namespace onoma::ui
