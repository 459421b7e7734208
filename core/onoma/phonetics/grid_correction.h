#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "onoma/phonetics/alignment.h"

// The smallest change of a grid that gives a wanted result: least in the sum of its squares, and then rounded outward
// to hundredths. It leaves alone a sound against itself and what a context rule scores, and lifts no cell as high as a
// match.
namespace onoma {

struct CellChange {
  Sound from;
  Sound to;
  Points before;
  Points after;

  /// "ə → iː", or "j dropped inside a word".
  std::string cell_text() const;
};

/// Empty if nothing needs to change.
using Correction = std::vector<CellChange>;

/// `wanted` is an alignment of this table's. Throws Error if no change of cells makes it the best.
Correction correction_to_prefer(const AlignmentTable& table, const Alignment& wanted, const Task& task = {});

/// Gives each seed and variant at least this similarity. Throws Error if no change of cells does.
Correction correction_to_bring_close(const Scorer& scorer, std::span<const std::array<Sounds, 2>> pairs, Points least,
                                     const Task& task = {});

void apply_correction(const Correction& correction, Grid& grid);

}  // namespace onoma
