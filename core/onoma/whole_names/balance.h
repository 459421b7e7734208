#pragma once

#include <span>
#include <vector>

#include "onoma/whole_names/judge.h"

namespace onoma {

struct Candidate {
  Word word;
  Verdict verdict;
  bool is_near_copy;
  bool is_stutter;
  uint32_t head_ingredient;  ///< the list of a blend that it starts like
  uint32_t tail_ingredient;
};

struct Shortlist {
  std::vector<double> odds;  ///< by candidate; they sum to 1

  /// The likeliest candidates, as many as are judged worth shipping. Names one letter apart count as one.
  std::vector<uint32_t> good;

  double cap = 1;  ///< on any one candidate's odds

  /// The odds times a factor each, and capped again.
  std::vector<double> odds_times(std::span<const double> factors) const;
};

/// Favours the best candidates, and keeps a batch of them varied: see docs/whole-names.md.
Shortlist balance(const SourceIndex& index, const std::vector<Candidate>& candidates, double temperature);

}  // namespace onoma
