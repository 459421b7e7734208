#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace onoma {

/// Vose's alias method, which makes a weighted choice one even choice of a slot and one toss of its coin.
class AliasBuilder {
 public:
  /// Calls top_up(slot, threshold, other) for each slot that is under the mean: a 32-bit coin below the threshold
  /// keeps the slot, and any other coin gives `other`. `masses` are positive, and are used up.
  template <class TopUp>
  void build(std::span<double> masses, TopUp top_up) {
    const double total = std::accumulate(masses.begin(), masses.end(), 0.0);
    light_.clear();
    heavy_.clear();
    for (uint32_t index = 0; index < masses.size(); ++index) {
      masses[index] = masses[index] / total * static_cast<double>(masses.size());
      (masses[index] < 1 ? light_ : heavy_).push_back(index);
    }
    while (!light_.empty() && !heavy_.empty()) {
      const uint32_t light = light_.back();
      const uint32_t heavy = heavy_.back();
      light_.pop_back();
      top_up(light, static_cast<uint32_t>(masses[light] * 0x1p32), heavy);
      masses[heavy] = std::max(masses[heavy] - (1 - masses[light]), 0.0);
      if (masses[heavy] < 1) {
        heavy_.pop_back();
        light_.push_back(heavy);
      }
    }
  }

 private:
  std::vector<uint32_t> light_;
  std::vector<uint32_t> heavy_;
};

}  // namespace onoma
