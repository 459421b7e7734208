#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/random.h"

namespace onoma {

using runtime::scramble;

/// A hash that is the same on every system, for seeds and for hash tables.
struct Hash {
  using is_transparent = void;

  constexpr uint64_t operator()(uint64_t bits) const { return scramble(bits); }
  constexpr uint64_t operator()(std::string_view text) const { return runtime::hash<unsigned char>(text); }
  constexpr uint64_t operator()(std::u32string_view text) const { return runtime::hash<char32_t>(text); }
};

/// A stream of random numbers that depends on its seed alone. The standard distributions differ between libraries.
class Random {
 public:
  /// Streams of different names are independent under one seed.
  explicit Random(std::string_view seed, std::string_view stream = {}) : key_(runtime::key_of(seed, stream)) {}

  uint64_t bits() { return runtime::subkey(key_, ++drawn_); }

  /// In [0, bound).
  uint32_t below(uint32_t bound) { return static_cast<uint32_t>(((bits() >> 32U) * bound) >> 32U); }

  /// In [0, 1).
  double fraction() { return runtime::fraction(bits()); }

 private:
  uint64_t key_;
  uint64_t drawn_ = 0;
};

}  // namespace onoma
