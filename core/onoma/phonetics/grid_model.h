#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "onoma/phonetics/likeness.h"
#include "onoma/phonetics/setting.h"

// The default grid. Each score is a perfect one less a cost, and each cost a weighted sum of features. The weights are
// in assets/grid-weights.txt, which `./dev fit-grid` writes. There are two sets, since no one set does both jobs well:
// listeners hear any mismatch as far from a match, while linguists pair kindred sounds freely.
namespace onoma {

enum class GridJob : uint8_t { Likeness, Alignment };

/// What one cost is made of.
class GridFeatures {
 public:
  struct Term {
    size_t weight;  ///< its place in grid_weight_names
    int hundredths;
  };

  /// For two sounds that differ.
  static GridFeatures of_change(const Sound& left, const Sound& right);
  static GridFeatures of_gap(const Sound& sound, GapPlace place);
  /// For the neighbours of a sound that is added or dropped.
  static GridFeatures of_gap_setting(const Sound& sound, Setting setting);
  /// For two paired sounds. There are none if their settings are the same.
  static GridFeatures of_settings(Setting left, Setting right);

  /// These two see the whole names, and serve alignment alone. The first gives none for a name against itself.
  static GridFeatures of_pairing(std::span<const Sound> seed, size_t row, std::span<const Sound> variant,
                                 size_t column);
  static GridFeatures of_omission(std::span<const Sound> sounds, size_t at);

  std::span<const Term> terms() const { return std::span(terms_).first(size_); }

  /// The cost is never less than this, so that no name is more like another than it is like itself.
  int least_hundredths() const { return least_; }

 private:
  explicit GridFeatures(int least) : least_(least) {}
  void add(size_t weight, double amount = 1);
  void add_vowels(const Sound& left, const Sound& right);
  void add_consonants(const Sound& left, const Sound& right);

  std::array<Term, 12> terms_{};
  size_t size_ = 0;
  int least_;
};

/// Those that begin with "general" bear on many sounds, and the others refine them.
std::vector<std::string> grid_weight_names();

/// In whole hundredths, and the same on every machine.
Points fitted_cost(GridJob job, const GridFeatures& features);

}  // namespace onoma
