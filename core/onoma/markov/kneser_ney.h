#pragma once

#include <functional>
#include <span>
#include <vector>

#include "onoma/markov/grams.h"

// Interpolated Kneser-Ney smoothing: each context gives up a little of every count, and shares it out as the context
// one step shorter would. Shorter contexts count a token's distinct predecessors, not its occurrences.
namespace onoma {

/// Says how likely the next token is. A context is a gram of up to `order` tokens; a name's first is Grams::start.
class KneserNey {
 public:
  /// With `counts` off, every token seen after a context is as likely as any other. `grams` must outlive this.
  KneserNey(const Grams& grams, int order, bool counts, const Task& task = {});

  struct Step {
    float probability;
    GramId gram;     ///< the longest that the source has of the context and the token; 0 if it lacks the token
    GramId context;  ///< for the next token
  };

  /// Any token above Grams::start_token stands for all those that the source lacks.
  Step step(GramId context, Token token) const {
    float backoff = 1;
    for (;; context = grams_[context].suffix) {
      if (const auto gram = grams_.child(context, token))
        return {backoff * probabilities_[*gram], *gram, *gram < backoffs_.size() ? *gram : grams_[*gram].suffix};
      backoff *= backoffs_[context];
      if (context == 0) return {backoff * probabilities_[0], 0, 0};
    }
  }

  /// Turns the odds of some tokens after the context's suffix into their odds after the context. Each choice has a
  /// `token`, in rising order, and a `weight`, which is raise(its probability) for some power `raise`.
  template <class Choices, class Raise>
  void refine(GramId context, Choices&& choices, Raise raise) const {
    const double backoff = raise(double{backoffs_[context]});
    const auto seen = grams_.children(context);
    auto gram = seen.begin();
    for (auto& choice : choices) {
      while (gram != seen.end() && grams_[*gram].token < choice.token) ++gram;
      const bool is_seen = gram != seen.end() && grams_[*gram].token == choice.token;
      choice.weight = is_seen ? raise(double{probabilities_[*gram]}) : choice.weight * backoff;
    }
  }

 private:
  const Grams& grams_;
  std::vector<float> probabilities_;  // of a gram's last token after the rest
  std::vector<float> backoffs_;       // the share of a context's odds that it leaves to its suffix
};

/// How well each order from 1 up predicts letters that it has not seen, in nats a letter; lower is better. Each step of
/// each distinct name is predicted with itself held out of the counts, so even a tiny list gives a steady answer.
/// The orders are those that fit the budget of grams, however many more were counted on request.
std::vector<double> held_out_fit(const Grams& grams, const Task& task = {});

/// The lowest order that fits all but as well as the best.
int best_order(const std::vector<double>& fit);

}  // namespace onoma
