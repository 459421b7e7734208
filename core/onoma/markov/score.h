#pragma once

#include "onoma/lists/word_list.h"
#include "onoma/markov/training.h"

namespace onoma {

struct Score {
  double nats_per_letter = 0;  ///< the end of a name counts as a letter; infinite if some name is impossible
  size_t names = 0;
  size_t letters = 0;
  size_t impossible_names = 0;  ///< only without smoothing
};

/// How well the chain of `settings` predicts `held_out`, each entry counting once. Real names may hold letters and
/// pairs that the source lacks, so a smoothed chain is scored as plain Kneser-Ney, which allows them: unknown letters
/// together get the odds of one that was never seen. Restarts, the source's lengths and its clusters play no part.
Score score(const Training& training, const MarkovSettings& settings, const Entries& held_out);

}  // namespace onoma
