#include "onoma/phonetics/sound.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "onoma/base/strings.h"
#include "onoma/phonetics/chart.h"
#include "onoma/phonetics/ipa.h"

namespace onoma {
namespace {

using Kind = Sound::Kind;

template <Manner... Manners>
bool has_manner(const Sound& sound) {
  return sound.kind == Kind::Consonant && ((sound.manner == Manners) || ...);
}

struct SoundClass {
  std::string_view name;
  bool (*has)(const Sound&);
};

constexpr auto kClasses = std::to_array<SoundClass>({
    {"short", [](const Sound& sound) { return sound.kind == Kind::Vowel && !sound.diphthong && !sound.is_long; }},
    {"long", [](const Sound& sound) { return sound.kind == Kind::Vowel && !sound.diphthong && sound.is_long; }},
    {"diphthong", [](const Sound& sound) { return sound.diphthong; }},
    {"stop", has_manner<Manner::Stop, Manner::Implosive, Manner::Click>},
    {"affricate", has_manner<Manner::Affricate>},
    {"fricative", has_manner<Manner::Fricative>},
    {"nasal", has_manner<Manner::Nasal>},
    {"liquid", has_manner<Manner::Trill, Manner::Tap, Manner::Approximant>},
    {"glide", has_manner<Manner::Glide>},
    {"tone", [](const Sound& sound) { return sound.kind == Kind::Tone; }},
    {"vowel", [](const Sound& sound) { return sound.kind == Kind::Vowel; }},
    {"consonant", [](const Sound& sound) { return sound.kind == Kind::Consonant; }},
    {"front",
     [](const Sound& sound) {
       return sound.kind == Kind::Vowel && sound.from.backness < 0.4F && sound.from.height < 4.5F;
     }},
    {"back", [](const Sound& sound) { return sound.kind == Kind::Vowel && sound.from.backness > 1.5F; }},
    {"voiced", [](const Sound& sound) { return sound.kind == Kind::Consonant && sound.voiced; }},
    {"voiceless", [](const Sound& sound) { return sound.kind == Kind::Consonant && !sound.voiced; }},
});

}  // namespace

std::string ipa_of(std::span<const Sound> sounds) {
  std::string text;
  for (const Sound& sound : sounds) text.append(text.empty() ? "" : " ").append(sound.symbol);
  return text;
}

std::string describe(const Sound& sound) {
  constexpr std::array kHeights{"close", "near-close", "close-mid", "mid", "open-mid", "near-open", "open"};
  constexpr std::array kBacknesses{"front", "central", "back"};
  if (sound.kind != Kind::Vowel && sound.kind != Kind::Consonant)
    return sound.kind == Kind::Tone ? "tone" : sound.kind == Kind::Break ? "word break" : "letter";
  std::string words = std::string(sound.is_long ? "long " : "") + (sound.nasalised ? "nasalised " : "");
  if (sound.diphthong) return words + "diphthong";
  if (sound.kind == Kind::Vowel) {
    return words + kHeights[std::lround(sound.from.height)] + " " +
           kBacknesses[std::lround(sound.from.backness - 0.01F)] + (sound.from.rounded ? " rounded vowel" : " vowel");
  }
  const auto place =
      std::ranges::min(chart().places, {}, [&](const auto& known) { return std::abs(known.second - sound.place); });
  return words.append(sound.voiced ? "voiced " : "voiceless ")
      .append(place.first)
      .append(sound.lateral ? " lateral " : " ")
      .append(kMannerNames[static_cast<size_t>(sound.manner)]);
}

std::span<const std::string_view> sound_classes() {
  static constexpr auto kNames = [] {
    std::array<std::string_view, kClasses.size()> names;
    std::ranges::transform(kClasses, names.begin(), &SoundClass::name);
    return names;
  }();
  return kNames;
}

bool is_in_class(const Sound& sound, std::string_view name) {
  const auto found = std::ranges::find(kClasses, name, &SoundClass::name);
  return found != kClasses.end() && found->has(sound);
}

std::string_view class_of(const Sound& sound) {
  const auto found = std::ranges::find_if(kClasses, [&](const SoundClass& known) { return known.has(sound); });
  return found != kClasses.end() ? found->name : "other";
}

const std::vector<EnglishSound>& english_sounds() {
  static const std::vector<EnglishSound> sounds = [] {
    std::vector<EnglishSound> all;
    for (const auto& row : chart().rows_of("english"))
      all.push_back({read_sound(row[1]), row[2], std::string(row[3]).append(", ").append(row[4])});
    return all;
  }();
  return sounds;
}

const EnglishSound* find_english(std::string_view symbol) {
  const auto found = std::ranges::find(english_sounds(), symbol,
                                       [](const EnglishSound& known) { return std::string_view(known.sound.symbol); });
  return found != english_sounds().end() ? &*found : nullptr;
}

}  // namespace onoma
