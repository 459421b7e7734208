#include "onoma/base/smoothed_runs.h"

#include <utility>

namespace onoma {

std::vector<float> smoothed_runs(const std::vector<float>& counts, size_t radix, float borrowed) {
  std::vector<float> shorter{1.0F / static_cast<float>(radix)};
  while (shorter.size() < counts.size()) {
    std::vector<float> odds(shorter.size() * radix);
    for (size_t run = 0; run < counts.size(); ++run) odds[run & (odds.size() - 1)] += counts[run];
    for (size_t context = 0; context < odds.size(); context += radix) {
      float total = borrowed;
      for (size_t run = context; run < context + radix; ++run) total += odds[run];
      for (size_t run = context; run < context + radix; ++run)
        odds[run] = (odds[run] + borrowed * shorter[run & (shorter.size() - 1)]) / total;
    }
    shorter = std::move(odds);
  }
  return shorter;
}

}  // namespace onoma
