#pragma once

#include <span>
#include <string>
#include <vector>

#include "onoma/base/error.h"
#include "onoma/phonetics/sound.h"

// The espeak-ng program, run with no shell and given its text on standard input. ONOMA_ESPEAK names another path to it.
namespace onoma {

/// The program is not installed.
class EspeakMissing : public Error {
 public:
  EspeakMissing();
};

/// Each name's sounds in a voice such as "en-gb" or "de". English voices give the symbols of english_sounds.
std::vector<Sounds> espeak_read(std::span<const std::string> names, const std::string& voice);

/// The sounds in espeak-ng's own notation for its English voice, with the nearest English sound for any other.
std::string espeak_phonemes(const Sounds& sounds);

/// Says the sounds aloud, and returns when that is done.
void espeak_say(const Sounds& sounds);

}  // namespace onoma
