#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/phonetics/scorer.h"

namespace onoma {

/// A sound of the seed against one of the variant, or either against a gap.
struct Column {
  std::optional<size_t> seed;
  std::optional<size_t> variant;
  ColumnScore score;

  bool joins_the_same(const Column& other) const { return seed == other.seed && variant == other.variant; }
};

struct Alignment {
  std::vector<Column> columns;
  Points score = 0;  ///< with its columns' habits

  bool joins_the_same(const Alignment& other) const {
    return std::ranges::equal(columns, other.columns, &Column::joins_the_same);
  }
};

/// The score over the mean of the two lengths; 1 if both are empty.
double similarity(Points score, size_t seed_length, size_t variant_length);

/// The whole Needleman-Wunsch table of two names. Cell (i, j) is the best score for their first i and j sounds, habits
/// included.
class AlignmentTable {
 public:
  /// The three ways into a cell.
  enum Move : uint8_t { Pair, Drop, Insert };
  static constexpr std::array kMoves{Pair, Drop, Insert};

  AlignmentTable(std::shared_ptr<const Scorer> scorer, Sounds seed, Sounds variant, const Task& task = {});

  const Sounds& seed() const { return seed_; }
  const Sounds& variant() const { return variant_; }
  const Scorer& scorer() const { return *scorer_; }

  Points at(size_t row, size_t column) const { return cells_[row * (variant_.size() + 1) + column]; }

  /// The most that any alignment scores, habits aside.
  Points score() const { return score_; }
  double similarity() const { return onoma::similarity(score(), seed_.size(), variant_.size()); }

  struct Candidate {
    size_t from_row;
    size_t from_column;
    Column column;
    Points sum;
  };
  /// Nothing for a move from outside the table.
  std::optional<Candidate> candidate(size_t row, size_t column, Move move) const;

  /// Of several with the best score, the one whose gaps come latest.
  Alignment best() const;

  /// By cell, row after row: whether some best alignment passes through it.
  std::vector<bool> cells_on_best_paths() const;

  /// The best `count` alignments, best first. Those that differ only in the order of adjacent gaps count as one.
  std::vector<Alignment> ranked(size_t count) const;

  /// `best`, and then up to `count` - 1 others from `ranked`.
  std::vector<Alignment> best_and_runners_up(size_t count) const;

  /// The row and column of the grid that score a column.
  std::pair<Sound, Sound> cell_of(const Column& column) const;

  /// Three lines: the seed, then | for a match, + for a mismatch and _ for a gap, then the variant.
  std::string diagram(const Alignment& alignment) const;
  char mark(const Column& column) const;

 private:
  std::shared_ptr<const Scorer> scorer_;
  Sounds seed_;
  Sounds variant_;
  std::vector<Setting> seed_settings_;
  std::vector<Setting> variant_settings_;
  std::vector<ColumnScore> drops_;
  std::vector<ColumnScore> inserts_;
  std::vector<Points> cells_;
  Points score_ = 0;
};

}  // namespace onoma
