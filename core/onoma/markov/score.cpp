#include "onoma/markov/score.h"

#include <cmath>

#include "onoma/markov/kneser_ney.h"
#include "onoma/text/letter_case.h"

namespace onoma {
namespace {

/// A chain's odds for one token at a time, at its temperature.
class TemperedOdds {
 public:
  TemperedOdds(const Grams& grams, int order, const MarkovSettings& settings)
      : grams_(grams), first_too_long_(grams.first_of_length(order + 1)), settings_(settings) {
    if (settings.smoothing) smoothing_.emplace(grams, order, settings.counts);
  }

  /// Stands for every token that the source lacks.
  Token unknown() const { return grams_.start_token() + 1; }

  double probability(GramId context, Token token) const {
    const double power = 1 / settings_.temperature;
    if (power == 1 && smoothing_) return weight(context, token);
    double total = 0;
    if (smoothing_) {
      for (Token other = 0; other < grams_.start_token(); ++other) total += std::pow(weight(context, other), power);
      total += std::pow(weight(context, unknown()), power);
    } else {
      for (const GramId gram : grams_.children(context)) total += std::pow(weight(context, grams_[gram].token), power);
    }
    return total > 0 ? std::pow(weight(context, token), power) / total : 0;
  }

  GramId after(GramId context, Token token) const {
    for (;; context = grams_[context].suffix) {
      if (const auto gram = grams_.child(context, token)) return *gram < first_too_long_ ? *gram : grams_[*gram].suffix;
      if (context == 0) return 0;
    }
  }

 private:
  double weight(GramId context, Token token) const {
    if (smoothing_) return smoothing_->step(context, token).probability;
    const auto gram = grams_.child(context, token);
    if (!gram) return 0;
    return settings_.counts ? grams_[*gram].weight / grams_[context].weight : 1;
  }

  const Grams& grams_;
  GramId first_too_long_;
  const MarkovSettings& settings_;
  std::optional<KneserNey> smoothing_;
};

}  // namespace

Score score(const Training& training, const MarkovSettings& settings, const Entries& held_out) {
  const Grams& grams = training.grams();
  const TemperedOdds odds(grams, training.order_for(settings), settings);
  Alphabet alphabet = training.corpus().alphabet;
  std::u32string word;
  Score result{.names = held_out.size()};
  double all_nats = 0;
  held_out.for_each([&](size_t, const Entry& entry) {
    alphabet.read(learned_form(entry.name, training.corpus().case_rules), word);
    GramId context = grams.start();
    double nats = 0;
    for (size_t at = 0; at < word.size(); at += grams.step()) {
      const Token token = grams.token_of(Word(word).substr(at, grams.step())).value_or(odds.unknown());
      nats -= std::log(odds.probability(context, token));
      context = odds.after(context, token);
    }
    nats -= std::log(odds.probability(context, Grams::kEnd));
    all_nats += nats;
    result.letters += word.size() + 1;
    result.impossible_names += std::isinf(nats) ? 1 : 0;
  });
  result.nats_per_letter = all_nats / static_cast<double>(result.letters);
  return result;
}

}  // namespace onoma
