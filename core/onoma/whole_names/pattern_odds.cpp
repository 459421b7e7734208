#include "onoma/whole_names/pattern_odds.h"

#include <algorithm>
#include <bit>

#include "onoma/base/portable_math.h"
#include "onoma/base/smoothed_runs.h"

namespace onoma {

// Digit 0 stands for a word's edge.
template <class Visit>
void PatternOdds::for_each_run(Word word, Visit visit) const {
  const size_t mask = log_odds_.size() - 1;
  size_t run = 0;
  for (const Letter letter : word) {
    if (classes_[letter] == kPassedOver) continue;
    run = (run * radix_ + classes_[letter]) & mask;
    visit(run);
  }
  visit((run * radix_) & mask);
}

PatternOdds::PatternOdds(std::span<const Example> examples, std::vector<uint8_t> classes, int span)
    : classes_(std::move(classes)), radix_(std::bit_ceil(std::ranges::max(classes_) + 1U)) {
  constexpr float kBorrowed = 3;
  log_odds_.resize(size_t{1} << (span * std::countr_zero(radix_)));
  std::vector<float> counts(log_odds_.size());
  for (const Example& example : examples) {
    if (example.role != Example::Role::Stranger)
      for_each_run(example.word, [&](size_t run) { counts[run] += example.weight; });
  }

  std::ranges::transform(smoothed_runs(counts, radix_, kBorrowed), log_odds_.begin(), portable::rough_log);
}

PatternOdds::Odds PatternOdds::of(Word word) const {
  Odds odds{0, 0};
  for_each_run(word, [&](size_t run) { odds.add(log_odds_[run]); });
  return odds;
}

}  // namespace onoma
