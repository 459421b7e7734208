#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace onoma {

enum class Manner : uint8_t { Stop, Implosive, Click, Affricate, Fricative, Nasal, Trill, Tap, Approximant, Glide };

struct VowelQuality {
  float height = 0;    ///< 0 is close and 6 open
  float backness = 0;  ///< 0 is front and 2 back
  bool rounded = false;
};

/// One segment of speech, with its articulation.
struct Sound {
  enum class Kind : uint8_t { Vowel, Consonant, Tone, Break, Other };

  std::string symbol;   ///< the same however the sound was written, and without stress
  std::string written;  ///< as it was given
  Kind kind = Kind::Other;

  Manner manner = Manner::Stop;
  float place = 0;  ///< 0 at the lips, and about 6 at the glottis
  bool voiced = false;

  /// A vowel's start and end, which differ in a diphthong. A glide has its vowel's.
  VowelQuality from;
  VowelQuality to;

  bool diphthong = false;
  bool is_long = false;
  bool nasalised = false;
  bool syllabic = false;  ///< of a consonant
  bool lateral = false;
  bool rhotic = false;
  bool sibilant = false;
  bool stressed = false;  ///< of a syllable's nucleus. It does not make a different sound

  bool operator==(const Sound& other) const { return symbol == other.symbol; }
};

using Sounds = std::vector<Sound>;

/// "d eɪ v ɪ d", which read_ipa takes back.
std::string ipa_of(std::span<const Sound> sounds);

/// "voiced labiodental fricative", "close front vowel".
std::string describe(const Sound& sound);

/// The classes by which sounds are grouped, in the order in which they are shown, and then the broader ones.
std::span<const std::string_view> sound_classes();
bool is_in_class(const Sound& sound, std::string_view name);

/// The first of sound_classes that the sound is in.
std::string_view class_of(const Sound& sound);

/// One of the 44 sounds of English.
struct EnglishSound {
  Sound sound;
  std::string_view ascii;
  std::string examples;
};

/// In the order of a grid file that has no header.
const std::vector<EnglishSound>& english_sounds();
const EnglishSound* find_english(std::string_view symbol);

}  // namespace onoma
