#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "onoma/phonetics/cooccurrence.h"
#include "onoma/phonetics/grid.h"

namespace onoma {

/// Where a sound stands: 9 if it is past the first syllable, + 3 × what is on its left + what is on its right, each of
/// those 0 for an edge, 1 for a vowel and 2 for a consonant.
using Setting = uint8_t;
inline constexpr size_t kSettings = 18;
Setting side_of(const Sound* neighbour);
Setting setting_of(std::span<const Sound> sounds, size_t at);

/// The parts of a column's score.
struct ColumnScore {
  Points grid = 0;          ///< the cell, or the gap
  Points rule = 0;          ///< what a context rule adds to that
  Points cooccurrence = 0;  ///< how the variant's sound gets on with the seed's neighbours
  Points surroundings = 0;  ///< for the two sounds' settings being unlike
  std::optional<size_t> rule_index;

  Points neighbours() const { return rule + cooccurrence + surroundings; }
  Points total() const { return grid + neighbours(); }
};

/// A grid, ready to score. Constant, so threads may share it.
class Scorer {
 public:
  /// Throws Error if a context rule names something that is no sound or class.
  explicit Scorer(Grid grid, std::shared_ptr<const Cooccurrence> pairs = {});

  const Grid& grid() const { return grid_; }

  /// The seed's sound at `at` against `variant`, apart from the surroundings. So it depends on the seed alone, and can
  /// be worked out once for any number of variants.
  ColumnScore change(std::span<const Sound> seed, size_t at, const Sound& variant) const;

  Points surroundings(Setting in_seed, Setting in_variant) const;

  /// The seed's sound at `at` against a gap.
  ColumnScore drop(std::span<const Sound> seed, size_t at) const;

  /// The first rule that turns the seed's sound at `at` into `variant`, or into nothing if that is null.
  std::optional<size_t> find_rule(std::span<const Sound> seed, size_t at, const Sound* variant) const;

  /// The sounds that the rules name as what a sound turns into.
  Sounds outcomes() const;

 private:
  struct Choice {
    std::vector<std::string> symbols;
    std::vector<std::string> classes;
    bool nothing = false;  // an edge, or a dropped sound
    bool anything = false;

    explicit Choice(const std::string& text);
    bool has(const Sound* sound) const;
  };

  void apply_rule(ColumnScore& score, std::optional<size_t> rule) const;

  Grid grid_;
  std::shared_ptr<const Cooccurrence> pairs_;
  std::vector<std::array<Choice, 4>> rules_;
};

}  // namespace onoma
