#pragma once

#include <cstdint>
#include <vector>

#include "onoma/lists/blend.h"
#include "ui/job.h"

namespace onoma::ui {

/// A list style's names with the odds that their weights, tags and shares come to.
struct ListOdds {
  explicit ListOdds(Scheduler& scheduler) : ranking_(scheduler) {}

  /// Shows the last blend while `blend` is null.
  void draw(const Blend* blend);

 private:
  struct Ranking {
    Corpus corpus;
    std::vector<uint32_t> commonest_first;
    double total_weight = 0;
  };

  static Ranking rank(const Blend& blend, const Task& task);

  Job<Blend, Ranking> ranking_;
};

}  // namespace onoma::ui
