#include "onoma/markov/kneser_ney.h"

#include <algorithm>
#include <array>

#include "onoma/base/budgets.h"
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

/// The weight that a context has seen of a token, or of all, and the part of it that is given up.
struct Evidence {
  double weight = 0;
  double given_up = 0;

  Evidence operator+(Evidence other) const { return {weight + other.weight, given_up + other.given_up}; }
  Evidence operator-(Evidence other) const { return {weight - other.weight, given_up - other.given_up}; }
};

Evidence evidence_of(int context_length, uint32_t count) {
  return {static_cast<double>(count), discount(context_length, count)};
}

template <class Weigh>
Evidence all_evidence(const Grams& grams, GramId context, Weigh weigh) {
  Evidence all;
  for (const GramId gram : followers(grams, context)) all = all + weigh(grams[gram]);
  return all;
}

/// The recurrence: a token's probability after a context, from that after the context's suffix.
float interpolate(Evidence own, Evidence all, double shorter) {
  return static_cast<float>(all.weight > 0 ? (own.weight - own.given_up + all.given_up * shorter) / all.weight
                                           : shorter);
}

bool counts_occurrences(const Gram& gram, bool is_longest) { return is_longest || gram.predecessors == 0; }

uint32_t count_of(const Gram& gram, bool is_longest) {
  return counts_occurrences(gram, is_longest) ? gram.count : gram.predecessors;
}

int highest_tried_order(const Grams& grams) {
  const int counted = std::min(grams.highest_order(), Grams::kHighestTriedOrder);
  int order = 1;
  while (order < counted && grams.first_of_length(order + 2) < budgets.grams) ++order;
  return order;
}

}  // namespace

KneserNey::KneserNey(const Grams& grams, int order, bool counts, const Task& task)
    : grams_(grams), probabilities_(grams.first_of_length(order + 2)), backoffs_(grams.first_of_length(order + 1)) {
  probabilities_[0] = even_odds(grams);
  for (int length = 0; length <= order; ++length) {
    // A gram gives up the same part of its weight as of its plain count.
    const auto weigh = [&](const Gram& gram) {
      if (!counts) return evidence_of(length, 1);
      const uint32_t count = count_of(gram, length == order);
      const double weight = counts_occurrences(gram, length == order) ? gram.softened_weight : gram.predecessor_weight;
      return Evidence{weight, weight * discount(length, count) / count};
    };
    for (const GramId context : grams.of_length(length)) {
      task.tick(context, backoffs_.size());
      const Evidence all = all_evidence(grams, context, weigh);
      backoffs_[context] = interpolate({}, all, 1);
      for (const GramId gram : followers(grams, context)) {
        probabilities_[gram] = interpolate(weigh(grams[gram]), all, probabilities_[grams[gram].suffix]);
      }
    }
  }
}

std::vector<double> held_out_fit(const Grams& grams, const Task& task) {
  const int highest = highest_tried_order(grams);
  // As the shorter context of a higher order: each gram's probability, and the same with one count of it taken away.
  struct Odds {
    float whole;
    float held_out;
  };
  std::vector<Odds> lower(grams.first_of_length(highest + 2));
  const float even = even_odds(grams);
  lower[0] = {even, even};

  const auto visit_odds = [&](GramId context, int length, bool is_longest, auto visit) {
    const auto weigh = [&](const Gram& gram) { return evidence_of(length, count_of(gram, is_longest)); };
    const Evidence all = all_evidence(grams, context, weigh);
    for (const GramId gram : followers(grams, context)) {
      const uint32_t count = count_of(grams[gram], is_longest);
      const Evidence own = evidence_of(length, count);
      const Evidence less = evidence_of(length, count - 1);
      const Odds shorter = lower[grams[gram].suffix];
      visit(gram, Odds{interpolate(own, all, shorter.whole),
                       interpolate(less, all - own + less, count == 1 ? shorter.held_out : shorter.whole)});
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
