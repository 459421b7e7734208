#pragma once

#include <cstdint>
#include <string_view>

namespace onoma {

/// Scrambles 64 bits one to one (the SplitMix64 finaliser).
constexpr uint64_t scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

/// A hash that is the same on every system, for seeds and for hash tables.
struct Hash {
  using is_transparent = void;

  constexpr uint64_t operator()(uint64_t bits) const { return scramble(bits); }
  constexpr uint64_t operator()(std::string_view text) const { return of<unsigned char>(text); }
  constexpr uint64_t operator()(std::u32string_view text) const { return of<char32_t>(text); }

 private:
  template <class Unit, class Text>
  static constexpr uint64_t of(Text text) {
    uint64_t state = 0xCBF29CE484222325U;
    for (const auto unit : text) state = (state ^ static_cast<Unit>(unit)) * 0x100000001B3U;
    return scramble(state);
  }
};

/// A stream of random numbers that depends on its seed alone. The standard distributions differ between libraries.
class Random {
 public:
  /// Streams of different names are independent under one seed.
  explicit Random(std::string_view seed, std::string_view stream = {})
      : state_(Hash{}(seed) ^ scramble(Hash{}(stream))) {}

  uint64_t bits() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

  /// In [0, bound).
  uint32_t below(uint32_t bound) { return static_cast<uint32_t>(((bits() >> 32U) * bound) >> 32U); }

  /// In [0, 1).
  double fraction() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

 private:
  uint64_t state_;
};

}  // namespace onoma
