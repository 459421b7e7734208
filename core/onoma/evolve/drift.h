#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "onoma/base/random.h"
#include "onoma/evolve/respeller.h"

namespace onoma {

/// A name at the end of an era.
struct Stage {
  struct Change {
    std::string from;
    std::string to;  ///< empty if the sound was dropped
    size_t at;       ///< among the sounds of this stage
    std::string cause;
  };

  std::string name;
  Sounds sounds;
  std::vector<Change> changes;

  /// Of the changes, each once.
  std::vector<std::string> causes() const;
};

/// The sound changes of a language, era by era. They depend on the grid and the random stream alone, and not on any
/// name, so each hits every word alike. For one thread.
class Drift {
 public:
  static constexpr int kMostEras = 100;

  /// The changes are the grid's context rules that score over a half, and its cells that score more than their mirror
  /// images. A grid with neither borrows the presets.
  Drift(const Grid& grid, const Spelling& spelling, int eras, Random random);

  bool borrows_presets() const { return borrows_presets_; }
  size_t eras() const { return eras_.size(); }
  const std::vector<ContextRule>& changes_of(size_t era) const { return *eras_[era].scorer.grid().rules; }

  /// The name as it starts, and then after each era.
  std::vector<Stage> follow(const Seed& seed);

 private:
  struct Outcome {
    size_t rule;
    std::optional<Sound> sound;
  };
  struct Era {
    Scorer scorer;
    std::map<std::string, std::optional<Outcome>> known;  // by a sound with its neighbours
  };

  const std::optional<Outcome>& outcome(Era& era, const Sounds& sounds, size_t at) const;

  Speller speller_;
  Sounds inventory_;
  std::vector<Era> eras_;
  bool borrows_presets_ = false;
};

}  // namespace onoma
