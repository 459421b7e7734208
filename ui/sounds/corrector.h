#pragma once

#include <array>
#include <string>
#include <tuple>
#include <vector>

#include "onoma/phonetics/grid_correction.h"
#include "ui/desk.h"

namespace onoma::ui {

/// Proposes the smallest change of the grid that gives what the user asks for, and applies it as one step.
class Corrector {
 public:
  explicit Corrector(Scheduler& scheduler) : to_prefer_(scheduler), to_bring_close_(scheduler) {}

  void draw_for_runner_up(Desk& desk, const AlignmentTable& table, const Alignment& wanted);
  void draw_for_close_pairs(Desk& desk);

 private:
  using Pairs = std::vector<std::array<std::string, 2>>;

  void draw_pairs(const Pairs& compared);

  Pairs pairs_;  // empty until the user edits them, and till then the compared names stand in
  Points least_ = 900'000;
  Job<std::tuple<Grid, std::string, Points>, Correction> to_prefer_;
  Job<std::tuple<Phonetics, Pairs, Points>, Correction> to_bring_close_;
};

}  // namespace onoma::ui
