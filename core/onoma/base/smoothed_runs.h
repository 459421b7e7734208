#pragma once

#include <cstddef>
#include <vector>

namespace onoma {

/// From the counts of runs of digits, each read as a number, the odds of each run's last digit after the rest. A
/// context takes `borrowed` counts' worth from the one that is a digit shorter. The radix is a power of two.
std::vector<float> smoothed_runs(const std::vector<float>& counts, size_t radix, float borrowed);

}  // namespace onoma
