#pragma once

#include <memory>
#include <string>
#include <vector>

#include "onoma/phonetics/scorer.h"
#include "onoma/phonetics/write_name.h"

namespace onoma {

/// A name that others are derived from.
struct Seed {
  std::string name;  ///< empty if only its sounds are known
  Sounds sounds;
};

/// Shares a name's letters out among its true sounds, which may not be those that the table read in them.
std::vector<KeptLetters> share_letters(const std::vector<Grapheme>& graphemes, const Sounds& sounds);

/// Spells the variants of a seed, keeping its own letters where its sounds are unchanged.
class Respeller {
 public:
  /// The speller must outlive this. `others` are sounds that may stand in for one that the table cannot write.
  Respeller(const Speller& speller, const Seed& seed, const Sounds& others);

  /// As write_name.
  std::vector<Writing> write(const Sounds& variant, size_t most) const;

 private:
  Sounds writable(const Sounds& sounds) const;

  const Speller& speller_;
  std::shared_ptr<const Scorer> scorer_;
  Sounds stand_ins_;
  Sounds seed_;
  std::vector<KeptLetters> letters_;  // of runs of the seed's sounds
};

}  // namespace onoma
