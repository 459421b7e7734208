#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/phonetics/sound.h"

// The syllables of one word, and which of them is stressed.
namespace onoma {

/// ByWeight takes the last syllable if it has a long vowel and ends in a consonant. Otherwise it takes the next to last
/// if that has either, and failing that the one before.
enum class StressRule : uint8_t { First, Last, NextToLast, ByWeight };

inline constexpr auto kStressRuleNames =
    std::to_array<std::string_view>({"first", "last", "next to last", "by weight"});

/// Whether a sound is the heart of a syllable.
inline bool is_nucleus(const Sound& sound) { return sound.kind == Sound::Kind::Vowel || sound.syllabic; }

using Syllable = std::span<const Sound>;

/// A syllable for each nucleus, which starts with as many consonants as can start one. A word that has sounds but no
/// nucleus is one syllable.
std::vector<Syllable> syllables_of(std::span<const Sound> word);

bool is_stressed(Syllable syllable);

/// Stresses one syllable, unless some already is. It passes over a weak ə for the nearest full vowel.
void place_stress(Sounds& word, StressRule rule);

/// "ˈmeəriː": unspaced IPA with stress, and with the ties and dots that read_ipa needs to take it back.
std::string stressed_ipa(std::span<const Sound> word);

/// "ˈm eə r iː": as ipa_of, with stress. Breaks part the words.
std::string spaced_stressed_ipa(std::span<const Sound> sounds);

/// The runs of sounds between breaks.
std::vector<Sounds> split_at_breaks(std::span<const Sound> sounds);

}  // namespace onoma
