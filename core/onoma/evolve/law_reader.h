#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "onoma/base/error.h"
#include "onoma/evolve/sound_law.h"

// The notation of sound laws, which docs/drift.md describes.
namespace onoma {

struct Era {
  std::string name;
  std::vector<SoundLaw> laws;
};

struct LawFault {
  size_t begin;
  size_t end;
  std::string message;
};

struct Laws {
  static constexpr int kMostEras = 100;
  static constexpr size_t kMostLaws = 2000;

  std::vector<Era> eras;
  std::vector<LawFault> faults;  ///< a line that has one is left out
};

Laws read_laws(std::string_view text, Medium medium);

/// Throws Error, placed in the file, at the first fault.
std::vector<Era> read_faultless_laws(const TextFile& file, Medium medium);

/// As text that read_laws takes back, if the laws use no classes of their own.
std::string write_laws(const std::vector<Era>& eras);

/// Each letter in lower case, as a sound that is at least a vowel or a consonant. The first vowel is stressed.
Sounds letters_as_sounds(std::string_view word);

}  // namespace onoma
