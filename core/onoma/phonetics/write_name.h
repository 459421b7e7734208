#pragma once

#include <functional>
#include <string>
#include <vector>

#include "onoma/phonetics/spelling.h"

namespace onoma {

struct Writing {
  std::string letters;  ///< in lower case
  size_t misread = 0;   ///< edits between the sounds and what the table reads the letters as
  double oddness = 0;   ///< how far down the table's preferences it goes
};

/// Letters that a run of the sounds had elsewhere, as in the name that they were derived from.
struct KeptLetters {
  size_t first;  ///< of the sounds
  size_t sounds;
  std::string letters;
};

/// Up to `most` ways to write the sounds: those that read back best first, and then the most natural. Kept letters are
/// preferred to any of the table's. None if the table cannot write some sound.
std::vector<Writing> write_name(const Speller& speller, const Sounds& sounds, size_t most,
                                const std::vector<KeptLetters>& kept = {});

}  // namespace onoma
