#include "onoma/phonetics/grid_model.h"

#include <algorithm>
#include <cassert>
#include <charconv>
#include <cmath>
#include <string_view>

#include "onoma/base/assets.h"
#include "onoma/base/strings.h"

namespace onoma {
namespace {

using Kind = Sound::Kind;
using Names = std::span<const std::string_view>;

// Sounds that tend to stand in for each other, each named for a member.
enum Family : uint8_t { I, E, A, O, U, Schwa, Diphthong, P, T, K, Ch, F, Th, S, X, H, M, N, L, R, J, W, Tone, Other };
constexpr auto kFamilies =
    std::to_array<std::string_view>({"i", "e", "a", "o", "u", "ə", "aɪ", "p", "t", "k", "tʃ",   "f",
                                     "θ", "s", "x", "h", "m", "n", "l",  "r", "j", "w", "tone", "other"});
constexpr auto kBroadKinds = std::to_array<std::string_view>({"vowel", "obstruent", "sonorant", "other"});
constexpr auto kPlaces = std::to_array<std::string_view>({"start", "inside", "end"});
constexpr auto kSides = std::to_array<std::string_view>({"#", "V", "C"});
constexpr auto kNeighbours =
    std::to_array<std::string_view>({"#_#", "#_V", "#_C", "V_#", "V_V", "V_C", "C_#", "C_V", "C_C"});
constexpr auto kSyllables = std::to_array<std::string_view>({"first", "later"});

enum General : uint8_t {
  Vowels,
  Height,
  Backness,
  Rounding,
  Length,
  Nasalising,
  SameVowel,
  WeakVowel,
  Consonants,
  Articulation,
  Place,
  OtherManner,
  Voicing,
  SameConsonant,
  Mixed,
  Kin,
  Tones,
  Unrelated,
  Gap,
  LongGap,
  OtherSyllable,
  Echo,
  AfterKin,
  BeforeKin
};
constexpr auto kGeneral = std::to_array<std::string_view>(
    {"vowels",     "height",         "backness",       "rounding",     "length",    "nasalising",
     "same-vowel", "weak-vowel",     "consonants",     "articulation", "place",     "manner",
     "voicing",    "same-consonant", "mixed",          "kin",          "tones",     "unrelated",
     "gap",        "long-gap",       "other-syllable", "echo",         "after-kin", "before-kin"});
constexpr auto kPairingFeatures = std::to_array<std::string_view>(
    {"left-side", "right-side", "left-family", "right-family", "syllables-before", "syllables-after", "offset"});

constexpr size_t pairs_among(size_t count) { return count * (count + 1) / 2; }
constexpr size_t pair_index(size_t left, size_t right) {
  return pairs_among(std::max(left, right)) + std::min(left, right);
}

// Where each block of weights begins, in the order of grid_weight_names.
constexpr size_t kLeftSides = kGeneral.size();
constexpr size_t kRightSides = kLeftSides + pairs_among(kSides.size());
constexpr size_t kFamilyGaps = kRightSides + pairs_among(kSides.size());
constexpr size_t kKindGaps = kFamilyGaps + kFamilies.size();
constexpr size_t kPlacedGaps = kKindGaps + kBroadKinds.size() * kPlaces.size();
constexpr size_t kGapNeighbours = kPlacedGaps + kFamilies.size() * kPlaces.size();
constexpr size_t kGapSyllables = kGapNeighbours + kBroadKinds.size() * kNeighbours.size();
constexpr size_t kNeighbourPairs = kGapSyllables + kBroadKinds.size() * kSyllables.size();
constexpr size_t kFamilyPairs = kNeighbourPairs + pairs_among(kNeighbours.size());
constexpr size_t kPairings = kFamilyPairs + pairs_among(kFamilies.size());
constexpr size_t kGapsAfter = kPairings + kBroadKinds.size() * kPairingFeatures.size();
constexpr size_t kGapsBefore = kGapsAfter + kBroadKinds.size() * kFamilies.size();
[[maybe_unused]] constexpr size_t kWeights = kGapsBefore + kBroadKinds.size() * kFamilies.size();

Family vowel_family(const Sound& vowel) {
  const auto [height, backness, rounded] = vowel.from;
  if (vowel.diphthong) return Diphthong;
  if (height > 4.5F) return A;
  if (height < 1.5F) return backness < 1.1F ? I : U;
  if (backness < 0.5F) return E;
  return backness > 1.5F ? O : Schwa;
}

Family family_of(const Sound& sound) {
  if (sound.kind == Kind::Vowel) return vowel_family(sound);
  if (sound.kind != Kind::Consonant) return sound.kind == Kind::Tone ? Tone : Other;
  const bool lips = sound.place < 1;
  const bool back = sound.place > 3.5F;
  if (sound.lateral) return L;
  if (sound.rhotic) return R;
  if (sound.place > 5.5F) return H;
  switch (sound.manner) {
    case Manner::Stop:
    case Manner::Implosive:
    case Manner::Click:
      return lips ? P : back ? K : T;
    case Manner::Affricate:
      return Ch;
    case Manner::Fricative:
      return sound.sibilant ? S : lips ? F : back ? X : Th;
    case Manner::Nasal:
      return lips ? M : N;
    case Manner::Glide:
      return sound.from.backness < 1 ? J : W;
    case Manner::Trill:
    case Manner::Tap:
    case Manner::Approximant:
      break;
  }
  return lips ? W : R;
}

/// A place in kBroadKinds.
size_t broad_kind(Family family) { return family < P ? 0 : family < M ? 1 : family < Tone ? 2 : 3; }

/// In thousandths, for each job.
std::vector<std::array<int, 2>> read_weights() {
  std::vector<std::array<int, 2>> weights;
  for (const auto& row : data_rows(assets::grid_weights())) {
    auto& read = weights.emplace_back();
    for (size_t job = 0; job < read.size(); ++job)
      std::from_chars(row[job].data(), row[job].data() + row[job].size(), read[job]);
  }
  assert(weights.size() == kWeights);
  return weights;
}

}  // namespace

void GridFeatures::add(size_t weight, double amount) {
  assert(weight < kWeights && size_ < terms_.size());
  if (amount != 0) terms_[size_++] = {weight, static_cast<int>(std::lround(amount * 100))};
}

void GridFeatures::add_vowels(const Sound& left, const Sound& right) {
  const auto apart = [&](float VowelQuality::* axis) {
    return (std::abs(left.from.*axis - right.from.*axis) + std::abs(left.to.*axis - right.to.*axis)) / 2.0;
  };
  const double height = apart(&VowelQuality::height) / 4;
  const double backness = apart(&VowelQuality::backness) / 2;
  add(Vowels);
  add(Height, height);
  add(Backness, backness);
  add(Rounding, left.from.rounded != right.from.rounded);
  add(Length, (left.is_long || left.diphthong) != (right.is_long || right.diphthong));
  add(Nasalising, left.nasalised != right.nasalised);
  add(SameVowel, height + backness == 0 && left.from.rounded == right.from.rounded);
  add(WeakVowel, left.symbol == "ə" || right.symbol == "ə");
}

void GridFeatures::add_consonants(const Sound& left, const Sound& right) {
  add(Consonants);
  add(Articulation, 1 - 2 * to_score(likeness(left, right)));
  add(Place, std::abs(left.place - right.place) / 4.0);
  add(OtherManner, left.manner != right.manner);
  add(Voicing, left.voiced != right.voiced);
  add(SameConsonant, left.manner == right.manner && left.place == right.place && left.voiced == right.voiced &&
                         left.lateral == right.lateral);
}

GridFeatures GridFeatures::of_change(const Sound& left, const Sound& right) {
  GridFeatures features(10);
  features.add(kFamilyPairs + pair_index(family_of(left), family_of(right)));
  if (left.kind == Kind::Vowel && right.kind == Kind::Vowel) {
    features.add_vowels(left, right);
  } else if (left.kind == Kind::Consonant && right.kind == Kind::Consonant) {
    features.add_consonants(left, right);
  } else if (left.kind <= Kind::Consonant && right.kind <= Kind::Consonant) {
    features.add(Mixed);
    features.add(Kin, are_kin(left, right));
  } else if (left.kind == Kind::Other || right.kind == Kind::Other) {
    // Nothing is known of such a letter, so it is taken for one more consonant.
    features.add(Consonants);
    features.add(Articulation);
  } else {
    features.add(left.kind == right.kind ? Tones : Unrelated);
  }
  return features;
}

GridFeatures GridFeatures::of_gap(const Sound& sound, GapPlace place) {
  const Family family = family_of(sound);
  GridFeatures features(25);
  features.add(Gap);
  features.add(LongGap, sound.is_long || sound.diphthong);
  features.add(kFamilyGaps + family);
  features.add(kKindGaps + broad_kind(family) * kPlaces.size() + static_cast<size_t>(place));
  features.add(kPlacedGaps + family * kPlaces.size() + static_cast<size_t>(place));
  return features;
}

GridFeatures GridFeatures::of_gap_setting(const Sound& sound, Setting setting) {
  const size_t kind = broad_kind(family_of(sound));
  GridFeatures features(-15);
  features.add(kGapNeighbours + kind * kNeighbours.size() + setting % 9);
  features.add(kGapSyllables + kind * kSyllables.size() + setting / 9);
  return features;
}

GridFeatures GridFeatures::of_settings(Setting left, Setting right) {
  GridFeatures features(0);
  features.add(OtherSyllable, left / 9 != right / 9);
  features.add(kLeftSides + pair_index(left / 3 % 3, right / 3 % 3), left / 3 % 3 != right / 3 % 3);
  features.add(kRightSides + pair_index(left % 3, right % 3), left % 3 != right % 3);
  features.add(kNeighbourPairs + pair_index(left % 9, right % 9), left % 9 != right % 9);
  return features;
}

GridFeatures GridFeatures::of_pairing(std::span<const Sound> seed, size_t row, std::span<const Sound> variant,
                                      size_t column) {
  // Only the sounds nearby are counted, so that a long name takes no longer for each of its sounds.
  static constexpr size_t kReach = 12;
  const auto vowels_before = [](std::span<const Sound> sounds, size_t at) {
    return std::ranges::count(sounds.first(at).last(std::min(at, kReach)), Kind::Vowel, &Sound::kind);
  };
  const auto vowels_after = [](std::span<const Sound> sounds, size_t at) {
    return std::ranges::count(sounds.subspan(at + 1, std::min(sounds.size() - at - 1, kReach)), Kind::Vowel,
                              &Sound::kind);
  };
  const auto family = [](const Sound* sound) { return sound != nullptr ? family_of(*sound) : Other; };
  const auto share = [](size_t at, size_t size) { return (static_cast<double>(at) + 0.5) / static_cast<double>(size); };
  const std::array left{sound_before(seed, row), sound_before(variant, column)};
  const std::array right{sound_after(seed, row), sound_after(variant, column)};
  const size_t first = kPairings + std::max(broad_kind(family_of(seed[row])), broad_kind(family_of(variant[column]))) *
                                       kPairingFeatures.size();
  GridFeatures features(-30);
  features.add(first, side_of(left[0]) != side_of(left[1]));
  features.add(first + 1, side_of(right[0]) != side_of(right[1]));
  features.add(first + 2, family(left[0]) != family(left[1]));
  features.add(first + 3, family(right[0]) != family(right[1]));
  features.add(first + 4, vowels_before(seed, row) != vowels_before(variant, column));
  features.add(first + 5, vowels_after(seed, row) != vowels_after(variant, column));
  features.add(first + 6, std::round(10 * std::abs(share(row, seed.size()) - share(column, variant.size()))) / 5);
  return features;
}

GridFeatures GridFeatures::of_omission(std::span<const Sound> sounds, size_t at) {
  const Family family = family_of(sounds[at]);
  const size_t row = broad_kind(family) * kFamilies.size();
  GridFeatures features(-30);
  if (const Sound* left = sound_before(sounds, at)) {
    features.add(kGapsAfter + row + family_of(*left));
    features.add(Echo, family_of(*left) == family);
    features.add(AfterKin, are_kin(*left, sounds[at]));
  }
  if (const Sound* right = sound_after(sounds, at)) {
    features.add(kGapsBefore + row + family_of(*right));
    features.add(BeforeKin, are_kin(sounds[at], *right));
  }
  return features;
}

std::vector<std::string> grid_weight_names() {
  std::vector<std::string> names;
  const auto add_each = [&](const std::string& block, Names members) {
    for (const std::string_view member : members) names.push_back(block + " " + std::string(member));
  };
  const auto add_table = [&](const std::string& block, Names rows, Names columns) {
    for (const std::string_view row : rows) add_each(block + " " + std::string(row), columns);
  };
  const auto add_pairs = [&](const std::string& block, Names members) {
    for (size_t row = 0; row < members.size(); ++row) add_table(block, members.subspan(row, 1), members.first(row + 1));
  };
  add_each("general", kGeneral);
  add_pairs("left", kSides);
  add_pairs("right", kSides);
  add_each("gap", kFamilies);
  add_table("gap", kBroadKinds, kPlaces);
  add_table("gap", kFamilies, kPlaces);
  add_table("gap", kBroadKinds, kNeighbours);
  add_table("gap", kBroadKinds, kSyllables);
  add_pairs("neighbours", kNeighbours);
  add_pairs("change", kFamilies);
  add_table("pair", kBroadKinds, kPairingFeatures);
  add_table("gap-after", kBroadKinds, kFamilies);
  add_table("gap-before", kBroadKinds, kFamilies);
  assert(names.size() == kWeights);
  return names;
}

Points fitted_cost(GridJob job, const GridFeatures& features) {
  static const auto weights = read_weights();
  int sum = 0;
  for (const auto& [weight, hundredths] : features.terms())
    sum += weights[weight][static_cast<size_t>(job)] * hundredths;
  const int hundredths = (sum + (sum < 0 ? -500 : 500)) / 1000;
  return std::max(hundredths, features.least_hundredths()) * (kOnePoint / 100);
}

}  // namespace onoma
