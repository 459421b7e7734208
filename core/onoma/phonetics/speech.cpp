#include "onoma/phonetics/speech.h"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "onoma/base/strings.h"
#include "onoma/phonetics/chart.h"
#include "onoma/phonetics/espeak.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/phonetics/likeness.h"
#include "onoma/phonetics/syllables.h"

namespace onoma {
namespace {

struct Phoneme {
  Sound sound;
  std::string_view code;
};

struct Voice {
  std::string_view name;
  std::vector<Phoneme> phonemes;

  const Phoneme& nearest(const Sound& sound) const {
    const auto same = std::ranges::find(phonemes, sound, &Phoneme::sound);
    if (same != phonemes.end()) return *same;
    return *std::ranges::max_element(phonemes, {}, [&](const Phoneme& own) { return likeness(sound, own.sound); });
  }
};

const std::vector<Voice>& voices() {
  static const std::vector<Voice> all = [] {
    std::vector<Voice> read;
    for (const auto& row : chart().rows_of("speaks")) {
      for (const auto name : split(row[1], ",")) {
        auto voice = std::ranges::find(read, name, &Voice::name);
        if (voice == read.end()) voice = read.insert(voice, {name, {}});
        for (const auto pair : std::span(row).subspan(2)) {
          const size_t equals = pair.find('=');
          const std::string_view symbol = pair.substr(0, equals);
          voice->phonemes.push_back(
              {read_sound(symbol), equals == std::string_view::npos ? symbol : pair.substr(equals + 1)});
        }
      }
    }
    return read;
  }();
  return all;
}

bool is_spoken(const Sound& sound) { return sound.kind == Sound::Kind::Vowel || sound.kind == Sound::Kind::Consonant; }

const Voice& best_voice(std::span<const Sound> sounds) {
  return *std::ranges::max_element(voices(), {}, [&](const Voice& voice) {
    Points sum = 0;
    for (const Sound& sound : sounds) sum += is_spoken(sound) ? likeness(sound, voice.nearest(sound).sound) : 0;
    return sum;
  });
}

std::string phonemes_of(Sounds word, const Voice& voice) {
  if (syllables_of(word).size() > 1) place_stress(word, StressRule::ByWeight);
  std::vector<std::string> codes;
  for (size_t at = 0; at < word.size(); ++at) {
    const Sound& sound = word[at];
    if (!is_spoken(sound)) continue;
    // Between two vowels, the English voice would put an r.
    if (at > 0 && voice.name == "en-gb" && is_nucleus(sound) && is_nucleus(word[at - 1]) && word[at - 1].to.height > 2)
      codes.emplace_back("_");
    const Sounds parts =
        sound.diphthong && voice.nearest(sound).sound != sound ? letters_of_sound(sound) : Sounds{sound};
    for (const Sound& part : parts)
      codes.push_back((sound.stressed && &part == parts.data() ? "'" : "") + std::string(voice.nearest(part).code));
  }
  return join(codes, "|");
}

EspeakReply run_voice(std::span<const Sound> sounds, std::vector<std::string> arguments) {
  constexpr size_t kMostSaid = 400;
  const Utterance utterance = utterance_of(sounds.first(std::min(sounds.size(), kMostSaid)));
  arguments.insert(arguments.end(), {"-v", utterance.voice, "-s", "140"});
  return run_espeak(std::move(arguments), utterance.phonemes + "\n");
}

constexpr size_t kHeaderSize = 44;

/// Fills in the sizes of the file and of its samples, which espeak-ng cannot go back to in a pipe.
void put_sizes(std::string& wav) {
  for (const size_t at : {size_t{4}, kHeaderSize - 4}) {
    const size_t rest = wav.size() - at - 4;
    for (size_t byte = 0; byte < 4; ++byte) wav[at + byte] = static_cast<char>(rest >> (8 * byte));
  }
}

}  // namespace

Utterance utterance_of(std::span<const Sound> sounds) {
  const Voice& voice = best_voice(sounds);
  std::vector<std::string> words;
  for (const Sounds& word : split_at_breaks(sounds)) words.push_back(phonemes_of(word, voice));
  return {std::string(voice.name), "[[" + join(words, " ") + "]]"};
}

void speak(std::span<const Sound> sounds) {
  // With no way to play sound, it complains but reports success.
  if (run_voice(sounds, {}).complaints.find("error:") != std::string::npos) {
    throw Error(
        "espeak-ng could not play any sound. Check that this computer has a sound output, and that it is switched on.");
  }
}

std::string record(std::span<const Sound> sounds) {
  std::string wav = run_voice(sounds, {"--stdout"}).out;
  if (wav.size() < kHeaderSize || !wav.starts_with("RIFF")) throw Error("espeak-ng recorded no sound.");
  put_sizes(wav);
  return wav;
}

std::string record_in_turn(std::span<const Sounds> names) {
  constexpr size_t kBytesOfPause = 17'640;  // 0.4 seconds
  constexpr size_t kMostNames = 10'000;
  assert(!names.empty());
  if (names.size() > kMostNames) throw Error("One recording can hold " + counted(kMostNames, "name") + " at most.");
  std::string wav = record(names.front());
  for (const Sounds& name : names.subspan(1)) wav.append(kBytesOfPause, '\0').append(record(name), kHeaderSize);
  put_sizes(wav);
  return wav;
}

}  // namespace onoma
