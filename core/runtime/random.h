#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

// The arithmetic of chance, which gives the same bits on every system. The standard library's does not.
namespace onoma::runtime {

/// 2^64 over the golden ratio: the stride between the states of SplitMix64.
inline constexpr uint64_t kStride = 0x9E3779B97F4A7C15U;

/// Scrambles 64 bits one to one (the SplitMix64 finaliser).
constexpr uint64_t scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

/// Each of a key's subkeys is as good as independent of it and of the others.
constexpr uint64_t subkey(uint64_t key, uint64_t number) { return scramble(key + number * kStride); }

/// In [0, 1).
constexpr double fraction(uint64_t bits) { return static_cast<double>(bits >> 11U) * 0x1p-53; }

/// Of a string view: FNV-1a over its units, scrambled.
template <class Unit, class Text>
constexpr uint64_t hash(Text text) {
  uint64_t state = 0xCBF29CE484222325U;
  for (const auto unit : text) state = (state ^ static_cast<Unit>(unit)) * 0x100000001B3U;
  return scramble(state);
}

/// Streams of different names are independent under one seed.
constexpr uint64_t key_of(std::string_view seed, std::string_view stream) {
  return hash<unsigned char>(seed) ^ scramble(hash<unsigned char>(stream));
}

/// For x > 0. Uses only operations that IEEE 754 defines exactly, and is good to about twelve digits.
inline double log(double x) {
  constexpr double kRootOfHalf = 0x1.6a09e667f3bcdp-1;
  constexpr double kLogOfTwo = 0x1.62e42fefa39efp-1;
  constexpr double kTerms[] = {1. / 15, 1. / 13, 1. / 11, 1. / 9, 1. / 7, 1. / 5, 1. / 3, 1.};
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  const int doublings = mantissa < kRootOfHalf ? 1 : 0;
  mantissa *= 1 + doublings;
  const double z = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (const double term : kTerms) series = series * (z * z) + term;
  return 2 * z * series + (exponent - doublings) * kLogOfTwo;
}

}  // namespace onoma::runtime
