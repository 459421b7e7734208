#include "onoma/phonetics/setting.h"

#include <algorithm>

namespace onoma {

Setting side_of(const Sound* neighbour) {
  if (neighbour == nullptr || neighbour->kind == Sound::Kind::Tone || neighbour->kind == Sound::Kind::Break) return 0;
  return neighbour->kind == Sound::Kind::Vowel ? 1 : 2;
}

Setting setting_of(std::span<const Sound> sounds, size_t at) {
  // A syllable ends with its tone if the name has tones, and otherwise with its vowel.
  const auto has = [](std::span<const Sound> some, Sound::Kind kind) {
    return std::ranges::find(some, kind, &Sound::kind) != some.end();
  };
  const bool past_first_syllable =
      has(sounds.first(at), has(sounds, Sound::Kind::Tone) ? Sound::Kind::Tone : Sound::Kind::Vowel);
  return static_cast<Setting>((past_first_syllable ? 9 : 0) + 3 * side_of(sound_before(sounds, at)) +
                              side_of(sound_after(sounds, at)));
}

GapPlace gap_place(Setting setting) {
  if (setting / 3 % 3 == 0) return GapPlace::Start;
  return setting % 3 == 0 ? GapPlace::End : GapPlace::Inside;
}

}  // namespace onoma
