#pragma once

#include <span>
#include <string>
#include <vector>

#include "onoma/base/error.h"
#include "onoma/base/task.h"
#include "onoma/phonetics/pronunciation.h"

// Reading by the espeak-ng program, which is run with no shell and given its text on standard input. ONOMA_ESPEAK names
// another path to it.
namespace onoma {

/// The program is not installed.
class EspeakMissing : public Error {
 public:
  EspeakMissing();
};

struct EspeakReply {
  std::string out;
  std::string complaints;
};

/// Throws Error if it fails. The input must be under 4 KB.
EspeakReply run_espeak(std::vector<std::string> arguments, const std::string& input);

/// Each word's sounds and stress in a voice such as "en-gb" or "de". English voices give the symbols of english_sounds.
/// None for a word that the voice would spell out, in whole or in part, or take for a Roman numeral.
std::vector<Sounds> espeak_read(std::span<const std::string> words, const std::string& voice, const Task& task = {});

/// "en" for "en-GB".
std::string language_of_voice(const std::string& voice);

inline Accent accent_of_voice(const std::string& voice) {
  return language_of_voice(voice) == "en" ? Accent::English : Accent::Continental;
}

}  // namespace onoma
