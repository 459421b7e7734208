#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "onoma/phonetics/cooccurrence.h"
#include "onoma/phonetics/grid.h"

namespace onoma {

/// The parts of a column's score.
struct ColumnScore {
  Points grid = 0;          ///< the cell, or the gap
  Points rule = 0;          ///< what a context rule adds to that
  Points cooccurrence = 0;  ///< how the variant's sound gets on with the seed's neighbours
  Points surroundings = 0;  ///< for the two sounds' settings being unlike, or for a gap's setting
  Points habit = 0;         ///< how much more readily linguists make this column; no part of `total`
  std::optional<size_t> rule_index;

  Points neighbours() const { return rule + cooccurrence + surroundings; }
  Points total() const { return grid + neighbours(); }
  Points with_habit() const { return total() + habit; }
};

/// A grid, ready to score. Constant, so threads may share it. How alike two names are, and so evolution, rests on each
/// column's `total`. Which sounds are shown paired rests on that and on `habit`.
class Scorer {
 public:
  /// Throws Error if a context rule names something that is no sound or class.
  explicit Scorer(Grid grid, std::shared_ptr<const Cooccurrence> pairs = {});

  const Grid& grid() const { return grid_; }
  Scorer with(Grid other) const { return Scorer(std::move(other), pairs_); }

  /// The seed's sound at `at` against `variant`, apart from the surroundings. So it depends on the seed alone, and can
  /// be worked out once for any number of variants.
  ColumnScore change(std::span<const Sound> seed, size_t at, const Sound& variant) const;

  Points surroundings(Setting in_seed, Setting in_variant) const;

  /// The seed's sound at `at` against a gap.
  ColumnScore drop(std::span<const Sound> seed, size_t at) const;

  /// A sound of the variant against a gap.
  ColumnScore add(const Sound& variant, Setting setting) const;

  /// Both are 0 unless the grid is the fitted one, with its own gaps and with surroundings.
  Points habit_of_pair(std::span<const Sound> seed, size_t row, std::span<const Sound> variant, size_t column,
                       std::array<Setting, 2> settings) const;
  Points habit_of_gap(std::span<const Sound> sounds, size_t at) const;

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

  bool has_habits() const { return grid_.base == Grid::Base::Fitted && !grid_.gap && grid_.surroundings; }
  Points gap_surroundings(const Sound& sound, Setting setting) const;
  void apply_rule(ColumnScore& score, std::optional<size_t> rule) const;

  Grid grid_;
  std::shared_ptr<const Cooccurrence> pairs_;
  std::vector<std::array<Choice, 4>> rules_;
};

}  // namespace onoma
