#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "onoma/base/error.h"
#include "onoma/base/shared.h"
#include "onoma/phonetics/likeness.h"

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

/// How alike each pair of sounds is, read from the seed's sound to the variant's.
struct Grid {
  enum class Base : uint8_t { Features, Flat };
  using Cells = std::map<std::pair<std::string, std::string>, Points>;

  static std::vector<std::string> english_symbols();

  Base base = Base::Features;
  Shared<Cells> cells;                                          ///< those that differ from the base, by symbols
  Shared<std::vector<std::string>> sounds = english_symbols();  ///< the project's; any other is scored all the same
  Points gap = -150'000;

  Shared<std::vector<ContextRule>> rules;  ///< the first that applies replaces the cell
  bool surroundings = true;                ///< whether sounds score a little less between unlike neighbours
  std::string company;                     ///< the word list whose pairs of sounds count, if any
  Points company_weight = 200'000;

  Points base_value(const Sound& from, const Sound& to) const;
  Points value(const Sound& from, const Sound& to) const;

  /// For use within cells.edit. A cell that is set to its base's value is dropped.
  void set(Cells& edited, const Sound& from, const Sound& to, Points points) const;

  /// `sounds`, read.
  Sounds inventory() const;

  /// 1 for a match and 0.5 otherwise, whatever the neighbours.
  static Grid flat() { return {.base = Base::Flat, .surroundings = false}; }

  bool operator==(const Grid&) const = default;
};

/// A square CSV of scores, a row for each seed sound. It is headed by IPA or ASCII symbols along its top and left, or
/// is the 44 English sounds with no header. The grid scores by its cells alone. Throws Error if the file is faulty.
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
