#pragma once

#include <span>
#include <vector>

#include "onoma/evolve/drift.h"

namespace onoma::ui {

/// A row for each name and a column for each era, filling the rest of the window.
void draw_stage_table(std::span<const Era> eras, std::span<const std::vector<Stage>> rows);

}  // namespace onoma::ui
