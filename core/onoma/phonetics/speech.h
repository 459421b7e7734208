#pragma once

#include <span>
#include <string>

#include "onoma/phonetics/sound.h"

// Saying sounds aloud, by espeak-ng. Breaks part the words, and a word with no stress is given one.
namespace onoma {

struct Utterance {
  std::string voice;     ///< the one that has most of the sounds
  std::string phonemes;  ///< in its notation, with its nearest for any sound that it lacks
};

Utterance utterance_of(std::span<const Sound> sounds);

/// Returns when they have been said.
void speak(std::span<const Sound> sounds);

/// The bytes of a WAV file.
std::string record(std::span<const Sound> sounds);

/// One WAV file of all the names, of which there must be some, with a pause between them.
std::string record_in_turn(std::span<const Sounds> names);

}  // namespace onoma
