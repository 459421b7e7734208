#include "onoma/phonetics/alignment.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <queue>

#include "onoma/text/letters.h"

namespace onoma {

double similarity(Points score, size_t seed_length, size_t variant_length) {
  const size_t lengths = seed_length + variant_length;
  return lengths == 0 ? 1 : static_cast<double>(2 * score) / static_cast<double>(lengths * kOnePoint);
}

AlignmentTable::AlignmentTable(std::shared_ptr<const Scorer> scorer, Sounds seed, Sounds variant, const Task& task)
    : scorer_(std::move(scorer)),
      seed_(std::move(seed)),
      variant_(std::move(variant)),
      cells_((seed_.size() + 1) * (variant_.size() + 1)) {
  for (size_t at = 0; at < seed_.size(); ++at) {
    seed_settings_.push_back(setting_of(seed_, at));
    drops_.push_back(scorer_->drop(seed_, at));
    drops_.back().habit = scorer_->habit_of_gap(seed_, at);
  }
  for (size_t at = 0; at < variant_.size(); ++at) {
    variant_settings_.push_back(setting_of(variant_, at));
    inserts_.push_back(scorer_->add(variant_[at], variant_settings_.back()));
    inserts_.back().habit = scorer_->habit_of_gap(variant_, at);
  }
  const size_t width = variant_.size() + 1;
  std::vector<Points> without_habits(2 * width);  // this row and the last
  for (size_t row = 0; row <= seed_.size(); ++row) {
    task.report(row, seed_.size());
    for (size_t column = 0; column < width; ++column) {
      Points best = row + column == 0 ? 0 : std::numeric_limits<Points>::min();
      score_ = best;
      for (const Move move : kMoves) {
        const auto way = candidate(row, column, move);
        if (!way) continue;
        best = std::max(best, way->sum);
        score_ =
            std::max(score_, without_habits[way->from_row % 2 * width + way->from_column] + way->column.score.total());
      }
      cells_[row * width + column] = best;
      without_habits[row % 2 * width + column] = score_;
    }
  }
}

std::optional<AlignmentTable::Candidate> AlignmentTable::candidate(size_t row, size_t column, Move move) const {
  assert(row <= seed_.size() && column <= variant_.size());
  if ((move != Insert && row == 0) || (move != Drop && column == 0)) return std::nullopt;
  Candidate way{move == Insert ? row : row - 1, move == Drop ? column : column - 1};
  if (move != Insert) way.column.seed = row - 1;
  if (move != Drop) way.column.variant = column - 1;
  if (move == Pair) {
    way.column.score = scorer_->change(seed_, row - 1, variant_[column - 1]);
    way.column.score.surroundings = scorer_->surroundings(seed_settings_[row - 1], variant_settings_[column - 1]);
    way.column.score.habit = scorer_->habit_of_pair(seed_, row - 1, variant_, column - 1,
                                                    {seed_settings_[row - 1], variant_settings_[column - 1]});
  } else {
    way.column.score = move == Drop ? drops_[row - 1] : inserts_[column - 1];
  }
  way.sum = at(way.from_row, way.from_column) + way.column.score.with_habit();
  return way;
}

Alignment AlignmentTable::best() const {
  Alignment alignment{.score = cells_.back()};
  for (size_t row = seed_.size(), column = variant_.size(); row + column > 0;) {
    for (const Move move : {Insert, Drop, Pair}) {
      const auto way = candidate(row, column, move);
      if (!way || way->sum != at(row, column)) continue;
      alignment.columns.push_back(way->column);
      row = way->from_row;
      column = way->from_column;
      break;
    }
  }
  std::ranges::reverse(alignment.columns);
  return alignment;
}

std::vector<bool> AlignmentTable::cells_on_best_paths() const {
  const size_t width = variant_.size() + 1;
  std::vector<bool> on_path(cells_.size());
  on_path.back() = true;
  for (size_t cell = cells_.size(); cell-- > 0;) {
    for (const Move move : on_path[cell] ? std::span<const Move>(kMoves) : std::span<const Move>()) {
      const auto way = candidate(cell / width, cell % width, move);
      if (way && way->sum == cells_[cell]) on_path[way->from_row * width + way->from_column] = true;
    }
  }
  return on_path;
}

std::vector<Alignment> AlignmentTable::ranked(size_t count) const {
  // A search backwards from the end, in which the table says exactly what each unfinished path can still come to.
  struct Step {
    size_t row;
    size_t column;
    Points so_far;
    Column taken;
    size_t later;
  };
  std::vector<Step> steps{{seed_.size(), variant_.size(), 0, {}, 0}};
  std::priority_queue<std::pair<Points, size_t>> open;  // among equals the newest comes first, so paths get finished
  open.emplace(cells_.back(), 0);
  std::vector<Alignment> found;
  while (!open.empty() && found.size() < count) {
    const auto [total, index] = open.top();
    open.pop();
    const Step step = steps[index];
    if (step.row + step.column == 0) {
      Alignment& alignment = found.emplace_back(Alignment{.score = total});
      for (size_t at = index; at != 0; at = steps[at].later) alignment.columns.push_back(steps[at].taken);
    }
    for (const Move move : kMoves) {
      const bool before_a_drop = index != 0 && !step.taken.variant;
      const auto way = move == Insert && before_a_drop ? std::nullopt : candidate(step.row, step.column, move);
      if (!way) continue;
      open.emplace(step.so_far + way->sum, steps.size());
      steps.push_back(
          {way->from_row, way->from_column, step.so_far + way->column.score.with_habit(), way->column, index});
    }
    constexpr size_t kMostSteps = 200'000;
    if (steps.size() > kMostSteps) break;
  }
  return found;
}

std::vector<Alignment> AlignmentTable::best_and_runners_up(size_t count) const {
  std::vector<Alignment> found{best()};
  if (count == 1) return found;
  for (Alignment& other : ranked(count)) {
    if (found.size() < count && !other.joins_the_same(found.front())) found.push_back(std::move(other));
  }
  return found;
}

std::pair<Sound, Sound> AlignmentTable::cell_of(const Column& column) const {
  assert(column.seed || column.variant);
  if (!column.seed) return {gap_mark(gap_place(variant_settings_[*column.variant])), variant_[*column.variant]};
  if (!column.variant) return {seed_[*column.seed], gap_mark(gap_place(seed_settings_[*column.seed]))};
  return {seed_[*column.seed], variant_[*column.variant]};
}

char AlignmentTable::mark(const Column& column) const {
  return !column.seed || !column.variant ? '_' : seed_[*column.seed] == variant_[*column.variant] ? '|' : '+';
}

std::string AlignmentTable::diagram(const Alignment& alignment) const {
  std::array<std::string, 3> lines;
  for (const Column& column : alignment.columns) {
    const std::array<std::string, 3> cells{column.seed ? seed_[*column.seed].written : "", std::string(1, mark(column)),
                                           column.variant ? variant_[*column.variant].written : ""};
    const size_t width = std::max({count_letters(cells[0]), count_letters(cells[2]), size_t{1}});
    for (size_t line = 0; line < lines.size(); ++line)
      lines[line].append(cells[line]).append(width + 1 - count_letters(cells[line]), ' ');
  }
  std::string text;
  for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return text;
}

}  // namespace onoma
