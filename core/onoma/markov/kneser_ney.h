#pragma once

#include <vector>

#include "onoma/markov/grams.h"

// Interpolated Kneser-Ney smoothing: each context gives up a little of every count, and shares it out as the context
// one step shorter would. Shorter contexts count a token's distinct predecessors, not its occurrences.
namespace onoma {

class KneserNey {
 public:
  /// With `counts` off, every token seen after a context is as likely as any other.
  KneserNey(const Grams& grams, int order, bool counts, const Task& task = {});

  /// The probability of a gram's last token after the rest, for grams of up to order + 1 tokens.
  double probability(GramId gram) const { return probabilities_[gram]; }

  /// A token never seen after `context` has this share of its probability after the context's suffix.
  double backoff(GramId context) const { return backoffs_[context]; }

 private:
  std::vector<float> probabilities_;
  std::vector<float> backoffs_;
};

/// How well each order from 1 up predicts letters that it has not seen, in nats a letter; lower is better. Each step of
/// each distinct name is predicted with itself held out of the counts, so even a tiny list gives a steady answer.
std::vector<double> held_out_fit(const Grams& grams, const Task& task = {});

/// The lowest order that fits all but as well as the best.
int best_order(const std::vector<double>& fit);

}  // namespace onoma
