#pragma once

#include <vector>

#include "onoma/whole_names/judge.h"

namespace onoma::testing {

/// A word, and whether it turned out real, or fit to ship.
struct Case {
  Evidence evidence;
  bool yes;
};

/// The cases that were made from one source.
struct Trial {
  std::vector<Case> cases;

  /// Added to the judge's opinion: the logarithm of how much likelier a yes was made by the way of sampling.
  float offset = 0;
};

/// Fits the hidden units and the opinion `real` to the first trials, and then the opinion `ships` to the second.
Judge train_judge(std::vector<Trial> real, std::vector<Trial> ships);

}  // namespace onoma::testing
