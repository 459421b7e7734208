#include "onoma/evolve/settings.h"

#include <algorithm>
#include <cmath>

namespace onoma {
namespace {

// Up to the usual distance, the band's bottom falls and its top stays at 1. Beyond it, both fall.
constexpr double kUsualDistance = 0.4;
constexpr double kNearestLowest = 0.95;
constexpr double kUsualLowest = 0.65;
constexpr double kFarthestLowest = 0.44;
constexpr double kFarthestHighest = 0.7;

double hundredths(double number) { return std::round(number * 100) / 100; }

}  // namespace

void EvolveSettings::set_distance(double distance) {
  const double near = std::min(distance / kUsualDistance, 1.0);
  const double far = std::max(distance - kUsualDistance, 0.0) / (1 - kUsualDistance);
  lowest = hundredths(kNearestLowest - near * (kNearestLowest - kUsualLowest) - far * (kUsualLowest - kFarthestLowest));
  highest = hundredths(1 - far * (1 - kFarthestHighest));
}

double EvolveSettings::distance() const {
  const double near = std::clamp((kNearestLowest - lowest) / (kNearestLowest - kUsualLowest), 0.0, 1.0);
  const double far = std::clamp((1 - highest) / (1 - kFarthestHighest), 0.0, 1.0);
  return far > 0 ? kUsualDistance + far * (1 - kUsualDistance) : near * kUsualDistance;
}

}  // namespace onoma
