#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "onoma/base/error.h"
#include "onoma/base/shared.h"
#include "onoma/phonetics/likeness.h"
#include "onoma/phonetics/setting.h"

namespace onoma {

/// A score for one sound turning into another in some setting, such as s → z between vowels.
struct ContextRule {
  static constexpr std::string_view kNothing = "∅";
  static constexpr Points kUsualScore = 900'000;

  /// Each is a comma-separated choice of sounds and classes. Empty is anything, # the edge of the name, and for `to`,
  /// kNothing means that the sound is dropped. `before` and `after` are the seed's neighbours.
  std::string from;
  std::string to;
  std::string before;
  std::string after;
  Points score = kUsualScore;

  /// "s → z / vowel _ vowel".
  std::string text() const;

  bool operator==(const ContextRule&) const = default;
};

/// What stands for a gap among a grid's rows and columns: #∅, ∅ and ∅#, in the order of GapPlace.
const Sounds& gap_marks();
inline const Sound& gap_mark(GapPlace place) { return gap_marks()[static_cast<size_t>(place)]; }
std::optional<GapPlace> place_of_gap_mark(std::string_view symbol);

/// A row's or column's label: one sound, or a gap mark. Throws NotationError.
Sound read_grid_label(std::string_view text);

/// How alike each pair of sounds is, read from the seed's sound to the variant's. A sound against a gap mark is dropped
/// in that place, and a gap mark against a sound adds it.
struct Grid {
  /// Where unpainted cells come from: grid_model.h, `likeness`, or 1 for a match and 0.5 otherwise.
  enum class Base : uint8_t { Fitted, Features, Flat };
  static constexpr std::array<std::string_view, 3> kBaseNames{"fitted", "features", "flat"};
  static constexpr std::string_view kFittedGaps = "fitted";  ///< stands in a file for having no single gap
  static constexpr Points kSingleGap = -150'000;
  using Cells = std::map<std::pair<std::string, std::string>, Points>;

  static std::vector<std::string> english_symbols();

  Base base = Base::Fitted;
  Shared<Cells> cells;                                          ///< those that differ from the base, by symbols
  Shared<std::vector<std::string>> sounds = english_symbols();  ///< the project's; any other is scored all the same
  std::optional<Points> gap;  ///< of every unpainted gap; if none, each has a fitted score by its sound and place

  Shared<std::vector<ContextRule>> rules;  ///< the first that applies replaces the cell
  bool surroundings = true;                ///< whether sounds score a little less between unlike neighbours
  std::string company;                     ///< the word list whose pairs of sounds count, if any
  Points company_weight = 200'000;

  Points base_value(const Sound& from, const Sound& to) const;
  Points value(const Sound& from, const Sound& to) const;

  /// For use within cells.edit. A cell that is set to its base's value is dropped.
  void set(Cells& edited, const Sound& from, const Sound& to, Points points) const;

  /// Gives every gap this score, painted or not.
  void set_single_gap(Points points);
  bool has_single_gap() const;

  /// `sounds`, read.
  Sounds inventory() const;

  /// 1 for a match and 0.5 otherwise, whatever the neighbours.
  static Grid flat() { return {.base = Base::Flat, .gap = kSingleGap, .surroundings = false}; }
  static Grid from_features() { return {.base = Base::Features, .gap = kSingleGap}; }

  bool operator==(const Grid&) const = default;
};

/// A square CSV of scores, a row for each seed sound. It is headed by IPA or ASCII symbols along its top and left, or
/// is the 44 English sounds with no header. The grid scores by its cells alone, and has a single gap unless the file
/// has gap marks. Throws Error if the file is faulty.
Grid read_grid(const TextFile& file);

std::string write_grid(const Grid& grid);

struct SoundChange {
  std::string name;
  std::string about;
  std::vector<ContextRule> rules;
};

/// The presets of assets/sound-changes.txt.
const std::vector<SoundChange>& sound_changes();

/// Changes that need no setting go in the cells, in their own direction alone, and the others among the rules.
void apply(const SoundChange& change, Grid& grid);

}  // namespace onoma
