#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "runtime/random.h"

// The standard log, exp and pow differ in their last bits between libraries, which would change a seed's names. These
// use only operations that IEEE 754 defines exactly, and are good to about twelve digits.
namespace onoma::portable {

using runtime::log;

/// Good to about two decimal places, and much quicker. For x >= 0.
inline float rough_log(float x) {
  const auto bits = std::bit_cast<uint32_t>(x);
  const float exponent = static_cast<float>(static_cast<int>(bits >> 23U) - 127);
  const float rest = static_cast<float>(bits & 0x7FFFFFU) * 0x1p-23F;
  return (exponent + rest + 0.3466F * rest * (1 - rest)) * std::numbers::ln2_v<float>;
}

inline double exp(double x) {
  const double exponent = std::floor(x * std::numbers::log2e + 0.5);
  const double rest = x - exponent * std::numbers::ln2;
  double series = 1;
  for (const double term : {1. / 10, 1. / 9, 1. / 8, 1. / 7, 1. / 6, 1. / 5, 1. / 4, 1. / 3, 1. / 2, 1.}) {
    series = 1 + series * (rest * term);
  }
  return std::ldexp(series, static_cast<int>(exponent));
}

/// For base >= 0 and power > 0.
inline double pow(double base, double power) { return power == 1 || base == 0 ? base : exp(power * log(base)); }

}  // namespace onoma::portable
