#pragma once

#include <string>
#include <vector>

#include "onoma/evolve/sound_law.h"
#include "onoma/phonetics/write_name.h"

namespace onoma {

/// A word's sounds, with the letters that each run of them has.
struct SpelledWord {
  Sounds sounds;
  std::vector<KeptLetters> runs;  ///< none if the table cannot read the word

  std::string letters() const;
};

/// Spells a word as its sounds wear. Spelling lags behind speech: letters change only where sounds have, or where a
/// consonant would now be misread. Constant, so threads may share it.
class WornSpeller {
 public:
  explicit WornSpeller(const Spelling& spelling);

  const Speller& speller() const { return speller_; }

  SpelledWord first(std::string_view written, const Sounds& sounds) const;

  /// The origins in `now` are places in `old`.
  SpelledWord next(const SpelledWord& old, const TracedWord& now) const;

 private:
  std::vector<std::string> ways_to_write(const Sound& sound) const;
  double misreading(const SpelledWord& word) const;

  Speller speller_;
  Sounds writable_;
};

}  // namespace onoma
