#pragma once

#include <cstdint>
#include <span>

#include "onoma/phonetics/sound.h"

namespace onoma {

/// Where a sound stands: 9 if it is past the first syllable, + 3 × what is on its left + what is on its right, each of
/// those 0 for an edge, 1 for a vowel and 2 for a consonant.
using Setting = uint8_t;
inline constexpr size_t kSettings = 18;
Setting side_of(const Sound* neighbour);
Setting setting_of(std::span<const Sound> sounds, size_t at);

/// The part of a word in which a sound is added or dropped.
enum class GapPlace : uint8_t { Start, Inside, End };
inline constexpr size_t kGapPlaces = 3;
GapPlace gap_place(Setting setting);

/// Null at the name's edge.
inline const Sound* sound_before(std::span<const Sound> sounds, size_t at) {
  return at > 0 ? &sounds[at - 1] : nullptr;
}
inline const Sound* sound_after(std::span<const Sound> sounds, size_t at) {
  return at + 1 < sounds.size() ? &sounds[at + 1] : nullptr;
}

}  // namespace onoma
