#include "onoma/markov/kneser_ney.h"

#include <algorithm>
#include <array>

#include "onoma/base/portable_math.h"

namespace onoma {
namespace {

/// What a count of one, and any larger count, gives up after a context of each length. The usual estimates from counts
/// of counts fail on short lists, so these are fixed. They maximise held-out fit over real lists in seven scripts.
double discount(int context_length, uint32_t count) {
  constexpr auto kDiscounts = std::to_array<std::array<double, 2>>(
      {{0.95, 1.6}, {0.72, 0.9}, {0.8, 1.25}, {0.86, 1.2}, {0.81, 1.05}, {0.91, 1.25}, {0.97, 1.4}});
  if (count == 0) return 0;
  return kDiscounts[std::min<size_t>(context_length, kDiscounts.size() - 1)][count == 1 ? 0 : 1];
}

/// A context's children, less the start token, which follows nothing.
auto followers(const Grams& grams, GramId context) {
  const auto children = grams.children(context);
  return std::views::iota(*children.begin(), context == 0 ? grams.start() : *children.end());
}

/// Among the end, each run, and one more token that stands for all those never seen.
float even_odds(const Grams& grams) { return 1.0F / static_cast<float>(grams.start_token() + 1); }

bool counts_occurrences(const Gram& gram, bool is_longest) { return is_longest || gram.predecessors == 0; }

}  // namespace

KneserNey::KneserNey(const Grams& grams, int order, bool counts, const Task& task)
    : probabilities_(grams.first_of_length(order + 2)), backoffs_(grams.first_of_length(order + 1)) {
  probabilities_[0] = even_odds(grams);
  for (int length = 0; length <= order; ++length) {
    // A gram's weight, and the part of it that is given up: the same part as of its plain count.
    const auto weigh = [&](const Gram& gram) {
      const bool raw = counts_occurrences(gram, length == order);
      const uint32_t count = !counts ? 1 : raw ? gram.count : gram.predecessors;
      const double weight = !counts ? 1 : raw ? gram.softened_weight : gram.predecessor_weight;
      return std::pair(weight, weight * discount(length, count) / count);
    };
    for (const GramId context : grams.of_length(length)) {
      task.tick(context, backoffs_.size());
      double total = 0;
      double given_up = 0;
      for (const GramId gram : followers(grams, context)) {
        const auto [weight, given] = weigh(grams[gram]);
        total += weight;
        given_up += given;
      }
      if (total == 0) continue;
      backoffs_[context] = static_cast<float>(given_up / total);
      for (const GramId gram : followers(grams, context)) {
        const auto [weight, given] = weigh(grams[gram]);
        probabilities_[gram] =
            static_cast<float>((weight - given + given_up * probability(grams[gram].suffix)) / total);
      }
    }
  }
}

std::vector<double> held_out_fit(const Grams& grams, const Task& task) {
  const int highest = std::min(grams.highest_order(), Grams::kHighestTriedOrder);
  // As the shorter context of a higher order: each gram's probability, and the same with one count of it taken away.
  struct Odds {
    float whole;
    float held_out;
  };
  std::vector<Odds> lower(grams.first_of_length(highest + 2));
  const float even = even_odds(grams);
  lower[0] = {even, even};

  const auto visit_odds = [&](GramId context, int length, bool is_longest, auto visit) {
    const auto count_of = [&](const Gram& gram) {
      return counts_occurrences(gram, is_longest) ? gram.count : gram.predecessors;
    };
    double total = 0;
    double given_up = 0;
    for (const GramId gram : followers(grams, context)) {
      total += count_of(grams[gram]);
      given_up += discount(length, count_of(grams[gram]));
    }
    for (const GramId gram : followers(grams, context)) {
      const uint32_t count = count_of(grams[gram]);
      const Odds shorter = lower[grams[gram].suffix];
      const double own = discount(length, count);
      const double less = discount(length, count - 1);
      const double below = count == 1 ? shorter.held_out : shorter.whole;
      const double held_out = total == 1 ? below : (count - 1 - less + (given_up - own + less) * below) / (total - 1);
      visit(gram,
            Odds{static_cast<float>((count - own + given_up * shorter.whole) / total), static_cast<float>(held_out)});
    }
  };

  const Words& names = grams.corpus()->names.words();
  std::vector<double> fit;
  double opening_nats = 0;  // of the first steps of names, whose contexts are shorter than the order
  for (int length = 0; length <= highest; ++length) {
    double nats = opening_nats;
    for (const GramId context : grams.of_length(length)) {
      task.tick(context, lower.size());
      visit_odds(context, length, true, [&](GramId gram, Odds odds) {
        if (length == 0) return;
        const double cost = -portable::log(odds.held_out) * grams[gram].count;
        nats += cost;
        if (grams[gram].predecessors == 0) opening_nats += cost;
      });
      if (length < highest) visit_odds(context, length, false, [&](GramId gram, Odds odds) { lower[gram] = odds; });
    }
    if (length > 0) fit.push_back(nats / static_cast<double>(names.total_letters() + names.size()));
  }
  return fit;
}

int best_order(const std::vector<double>& fit) {
  constexpr double kTolerance = 1.0005;
  const double good_enough = std::ranges::min(fit) * kTolerance;
  return 1 +
         static_cast<int>(std::ranges::find_if(fit, [&](double nats) { return nats <= good_enough; }) - fit.begin());
}

}  // namespace onoma
