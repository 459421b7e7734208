#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "onoma/phonetics/sound.h"

namespace onoma {

/// A score in millionths. Sums of these are exact, so a threshold of 0.9 is met by a score of 0.9.
using Points = int64_t;
inline constexpr Points kOnePoint = 1'000'000;

/// No score of a grid, rule or gap lies beyond this, either way.
inline constexpr double kLargestScore = 100;

Points to_points(double score);
inline double to_score(Points points) { return static_cast<double>(points) / kOnePoint; }

/// "0.92", with no more digits than it needs.
std::string score_text(Points points);

/// A typed score, with a point or a comma. Nothing if it is no number, or is out of range.
std::optional<Points> parse_score(std::string_view text);

/// How alike two sounds are by their articulation: 1 for the same sound, in hundredths, and the same both ways.
Points likeness(const Sound& left, const Sound& right);

/// Whether one is a vowel and the other all but one: its glide, or a consonant that is a syllable.
bool are_kin(const Sound& left, const Sound& right);

}  // namespace onoma
