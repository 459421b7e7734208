#include "onoma/phonetics/likeness.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/lists/weights.h"

namespace onoma {
namespace {

using Kind = Sound::Kind;

// People hear any mismatch as far from a match, so the best of them scores under a half. The weights below that rank
// mismatches among themselves; they were tuned on linguists' alignments and listeners' ratings.
constexpr double kNearestConsonants = 0.45;
constexpr double kFarthestConsonants = -0.04;
constexpr double kNearestVowels = 0.34;
constexpr double kUnlikeTones = 0.48;
constexpr double kVowelAgainstConsonant = -0.31;  // just below two gaps of the usual size
constexpr double kVowelAgainstKin = -0.03;        // its glide, or a consonant that is a syllable

double cost_if_unlike(bool left, bool right, double cost) { return left != right ? cost : 0; }

/// How open the mouth is, from 0 for a stop to 1 for a glide.
double openness(Manner manner) {
  constexpr std::array kOpenness{0.0, 0.05, 0.05, 0.2, 0.4, 0.6, 0.8, 0.8, 0.85, 1.0};
  return kOpenness[static_cast<size_t>(manner)];
}

double consonant_likeness(const Sound& left, const Sound& right) {
  constexpr double kFarApart = 0.9;
  const double distance = 0.18 * std::min(std::abs(left.place - right.place) / kFarApart, 1.0) +
                          0.25 * std::abs(openness(left.manner) - openness(right.manner)) +
                          (left.manner != right.manner ? 0.03 : 0) + cost_if_unlike(left.voiced, right.voiced, 0.12) +
                          cost_if_unlike(left.manner == Manner::Nasal, right.manner == Manner::Nasal, 0.22) +
                          cost_if_unlike(left.sibilant, right.sibilant, 0.04);
  // The r sounds stand in for each other however they are made, and so do the l sounds.
  const bool kin = (left.rhotic && right.rhotic) || (left.lateral && right.lateral);
  return std::max(kNearestConsonants - (kin ? distance / 3 : distance), kFarthestConsonants);
}

double distance(const VowelQuality& left, const VowelQuality& right) {
  return 0.01 * std::abs(left.height - right.height) + 0.075 * std::abs(left.backness - right.backness) +
         cost_if_unlike(left.rounded, right.rounded, 0.17);
}

double vowel_likeness(const Sound& left, const Sound& right) {
  return kNearestVowels - (distance(left.from, right.from) + distance(left.to, right.to)) / 2 -
         cost_if_unlike(left.is_long || left.diphthong, right.is_long || right.diphthong, 0.1) -
         cost_if_unlike(left.nasalised, right.nasalised, 0.05);
}

double mixed_likeness(const Sound& vowel, const Sound& consonant) {
  constexpr double kFarthestFromItsGlide = 0.2;
  if (consonant.manner == Manner::Glide) {
    const double nearest = std::min(distance(vowel.from, consonant.from), distance(vowel.to, consonant.from));
    if (nearest <= kFarthestFromItsGlide) return kVowelAgainstKin - nearest;
  }
  return consonant.syllabic || (vowel.rhotic && consonant.rhotic) ? kVowelAgainstKin : kVowelAgainstConsonant;
}

}  // namespace

Points to_points(double score) { return std::llround(score * kOnePoint); }

std::string score_text(Points points) {
  std::string text = fmt::format("{:.6f}", to_score(points));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::optional<Points> parse_score(std::string_view text) {
  text = trim(text);
  const size_t sign = text.starts_with('-') ? 1 : text.starts_with("−") ? std::string_view("−").size() : 0;
  const auto size = parse_weight(text.substr(sign));
  return size && *size <= kLargestScore ? std::optional(to_points(sign > 0 ? -*size : *size)) : std::nullopt;
}

Points likeness(const Sound& left, const Sound& right) {
  if (left == right) return kOnePoint;
  double score = -1;
  if (left.kind == Kind::Other || right.kind == Kind::Other) {
    score = 0;
  } else if (left.kind == right.kind) {
    score = left.kind == Kind::Consonant ? consonant_likeness(left, right)
            : left.kind == Kind::Vowel   ? vowel_likeness(left, right)
                                         : kUnlikeTones;
  } else if (left.kind <= Kind::Consonant && right.kind <= Kind::Consonant) {
    score = left.kind == Kind::Vowel ? mixed_likeness(left, right) : mixed_likeness(right, left);
  }
  return std::llround(score * 100) * (kOnePoint / 100);
}

bool are_kin(const Sound& left, const Sound& right) {
  if (left.kind == Kind::Consonant && right.kind == Kind::Vowel) return are_kin(right, left);
  return left.kind == Kind::Vowel && right.kind == Kind::Consonant &&
         mixed_likeness(left, right) > kVowelAgainstConsonant;
}

}  // namespace onoma
