#include "onoma/phonetics/espeak.h"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "onoma/base/run_program.h"
#include "onoma/base/strings.h"
#include "onoma/phonetics/chart.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/phonetics/likeness.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

Reply run(std::vector<std::string> arguments, const std::string& input) {
  const char* chosen = std::getenv("ONOMA_ESPEAK");
  arguments.insert(arguments.begin(), chosen != nullptr ? chosen : "espeak-ng");
  Reply reply = run_program(std::move(arguments), input, std::chrono::seconds(30));
  if (reply.missing) throw EspeakMissing();
  if (reply.failure) throw Error(fmt::format("espeak-ng failed: {}", *reply.failure));
  return reply;
}

/// Punctuation would be spoken, split the line in two, or switch espeak-ng to its own notation.
std::string speakable(const std::string& name) {
  const std::string tidied = tidy(name);
  const auto letters = split_letters(tidied);
  if (letters.size() > kLongestName)
    throw Error(fmt::format("{} is over the limit of {} letters for a name.", in_quotes(name), kLongestName));
  std::string line;
  for (const auto letter : letters)
    line += is_alphabetic(letter) || (letter[0] >= '0' && letter[0] <= '9') || caseless(letter) == "'" ? letter : " ";
  return lower_case(trim(line));  // capitals would be spelled out
}

Sounds read_reply(std::string_view line, bool english) {
  static const auto spelled_our_way = chart().rows_of("espeak-english");
  Sounds sounds;
  for (const auto piece : split(line, "_ ")) {
    if (piece.starts_with('(')) continue;  // a switch of language
    std::string symbols(piece);
    // Some voices leave marks of their own in the IPA, such as tone numbers.
    std::erase_if(symbols, [](char byte) { return is_ascii({&byte, 1}) && (byte < 'a' || byte > 'z') && byte != ':'; });
    try {
      for (const Sound& sound : read_ipa(symbols)) {
        const auto ours =
            std::ranges::find(spelled_our_way, std::string_view(sound.symbol), [](const auto& row) { return row[1]; });
        sounds.push_back(english && ours != spelled_our_way.end() ? read_sound((*ours)[2]) : sound);
      }
    } catch (const NotationError&) {
      if (!sounds.empty()) sounds.back() = read_ipa(sounds.back().symbol + symbols + " .").front();  // a lone mark
    }
  }
  return sounds;
}

}  // namespace

EspeakMissing::EspeakMissing()
    : Error(
          "This needs the espeak-ng program, which was not found. Install it with your package manager, as in: apt "
          "install espeak-ng") {}

std::vector<Sounds> espeak_read(std::span<const std::string> names, const std::string& voice) {
  constexpr size_t kBatchBytes = 3000;
  if (voice.empty() ||
      voice.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-") != std::string::npos) {
    throw Error(fmt::format("{} is not a spelling table, or a language code such as en-gb.", in_quotes(voice)));
  }
  std::vector<Sounds> read(names.size());
  const auto ask = [&](const std::string& input) {
    try {
      return run({"-q", "--ipa=1", "-b", "1", "-v", voice}, input).out;
    } catch (const EspeakMissing&) {
      throw;
    } catch (const Error& error) {
      throw Error(fmt::format("{} is not a spelling table, and {}", in_quotes(voice), error.what()));
    }
  };
  for (size_t next = 0; next < names.size();) {
    std::vector<size_t> asked;
    std::string input;
    for (; next < names.size() && input.size() < kBatchBytes; ++next) {
      const std::string line = speakable(names[next]);
      if (line.empty()) continue;
      asked.push_back(next);
      input += line + '\n';
    }
    const std::string reply = input.empty() ? "" : ask(input);
    const auto lines = split(reply, "\n");
    for (size_t index = 0; index < asked.size(); ++index) {
      // A very long name takes several lines, and one with no sounds none. Asking alone settles which is whose.
      std::string line =
          lines.size() == asked.size() ? std::string(lines[index]) : ask(speakable(names[asked[index]]) + '\n');
      std::ranges::replace(line, '\n', ' ');
      read[asked[index]] = read_reply(line, lower_case(voice).starts_with("en"));
    }
  }
  return read;
}

std::string espeak_phonemes(const Sounds& sounds) {
  const auto is_full_vowel = [](const Sound& sound) { return sound.kind == Sound::Kind::Vowel && sound.symbol != "ə"; };
  const auto is_heavy = [](const Sound& sound) {
    return sound.kind == Sound::Kind::Vowel && (sound.is_long || sound.diphthong);
  };
  auto stressed = sounds.empty() ? sounds.end() : std::find_if(sounds.begin(), sounds.end() - 1, is_heavy);
  if (sounds.empty() || stressed == sounds.end() - 1) stressed = std::ranges::find_if(sounds, is_full_vowel);
  std::string phonemes;
  for (auto sound = sounds.begin(); sound != sounds.end(); ++sound) {
    if (sound->kind != Sound::Kind::Vowel && sound->kind != Sound::Kind::Consonant) continue;
    const EnglishSound& nearest = *std::ranges::max_element(
        english_sounds(), {}, [&](const EnglishSound& known) { return likeness(*sound, known.sound); });
    phonemes.append(phonemes.empty() ? "" : "|").append(sound == stressed ? "'" : "").append(nearest.espeak);
  }
  return "[[" + phonemes + "]]";
}

void espeak_say(const Sounds& sounds) {
  constexpr size_t kMostSaid = 200;
  const Sounds said(sounds.begin(), sounds.begin() + static_cast<ptrdiff_t>(std::min(sounds.size(), kMostSaid)));
  // With no way to play sound, it complains but reports success.
  if (run({"-v", "en-gb", "-s", "140"}, espeak_phonemes(said) + "\n").complaints.find("error:") != std::string::npos) {
    throw Error(
        "espeak-ng could not play any sound. Check that this computer has a sound output, and that it is switched on.");
  }
}

}  // namespace onoma
