#pragma once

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
  double lean = 1;  ///< how much more, or less, the designer's taste wants of it
};

struct Shortlist {
  std::vector<double> odds;  ///< by candidate; they sum to 1

  /// The likeliest candidates, as many as are judged worth shipping. Names one letter apart count as one.
  std::vector<uint32_t> good;
};

/// Favours the best candidates, and keeps a batch of them varied: see docs/whole-names.md.
Shortlist balance(const SourceIndex& index, const std::vector<Candidate>& candidates, double temperature);

}  // namespace onoma
