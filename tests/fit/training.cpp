#include "tests/fit/training.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "onoma/base/random.h"

namespace onoma::testing {
namespace {

constexpr size_t kHidden = Judge::kHiddenUnits;
constexpr size_t kReal = kHidden;
constexpr size_t kShips = kHidden + 1;
constexpr size_t kInputs = std::tuple_size_v<Evidence>;

float chance_of(float log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// Gives each input a mean of 0 and a deviation of 1 for training.
class Standardiser {
 public:
  explicit Standardiser(const std::vector<Trial>& trials) {
    for (size_t input = 0; input < kInputs; ++input) {
      double count = 0;
      double sum = 0;
      double squares = 0;
      for (const Trial& trial : trials) {
        for (const Case& one : trial.cases) {
          count += 1;
          sum += one.evidence[input];
          squares += one.evidence[input] * one.evidence[input];
        }
      }
      means_[input] = static_cast<float>(sum / count);
      scales_[input] = static_cast<float>(1 / std::sqrt(squares / count - sum * sum / count / count + 0.02));
    }
  }

  void apply(std::vector<Trial>& trials) const {
    for (Trial& trial : trials) {
      for (Case& one : trial.cases) {
        for (size_t input = 0; input < kInputs; ++input)
          one.evidence[input] = (one.evidence[input] - means_[input]) * scales_[input];
      }
    }
  }

  /// Makes a judge of standardised evidence take it as it comes.
  void fold_into(Judge& judge) const {
    for (size_t input = 0; input < kInputs; ++input) {
      for (size_t unit = 0; unit < judge.biases.size(); ++unit) {
        judge.weights[input][unit] *= scales_[input];
        judge.biases[unit] -= judge.weights[input][unit] * means_[input];
      }
    }
  }

 private:
  Evidence means_{};
  Evidence scales_{};
};

struct Place {
  uint32_t trial;
  uint32_t index;
};

/// Calls visit(step, trial's number, case, rate) for cases drawn at random, while the rate falls to 0.
template <class Visit>
void for_each_step(const std::vector<Trial>& trials, size_t passes, float first_rate, Random& random, Visit visit) {
  std::vector<Place> places;
  for (uint32_t trial = 0; trial < trials.size(); ++trial) {
    for (uint32_t index = 0; index < trials[trial].cases.size(); ++index) places.push_back({trial, index});
  }
  const size_t steps = passes * places.size();
  for (size_t step = 0; step < steps; ++step) {
    const auto [trial, index] = places[random.below(static_cast<uint32_t>(places.size()))];
    visit(step, trial, trials[trial].cases[index],
          first_rate * (1 - static_cast<float>(step) / static_cast<float>(steps)));
  }
}

void descend(Judge& judge, const Evidence& evidence, const Judge::Row& steps) {
  for (size_t input = 0; input < kInputs; ++input) {
    for (size_t unit = 0; unit < steps.size(); ++unit) judge.weights[input][unit] -= steps[unit] * evidence[input];
  }
  for (size_t unit = 0; unit < steps.size(); ++unit) judge.biases[unit] -= steps[unit];
}

void shrink(Judge& judge, Judge::Row& outputs, size_t first_unit, size_t end_unit, float factor) {
  for (Judge::Row& row : judge.weights) {
    for (size_t unit = first_unit; unit < end_unit; ++unit) row[unit] *= factor;
  }
  for (float& weight : outputs) weight *= factor;
}

/// Logistic regression through the hidden units, by stochastic gradient descent. Some lists are far easier to guess
/// than others, so each trial has a bias of its own that is then thrown away, and those rich in hits count for less.
void train_real(Judge& judge, const std::vector<Trial>& trials, Random& random) {
  constexpr size_t kPasses = 16;
  constexpr float kFirstRate = 0.005F;
  constexpr float kDecay = 3e-4F;
  constexpr size_t kStepsBetweenDecays = 64;
  const auto small = [&] { return static_cast<float>(random.fraction() - 0.5) * 0.3F; };
  for (size_t unit = 0; unit < kHidden; ++unit) {
    for (Judge::Row& row : judge.weights) row[unit] = small();
    judge.to_real[unit] = small();
  }
  judge.biases[kReal] = -4;

  std::vector<float> biases(trials.size());
  std::vector<float> importance;
  for (const Trial& trial : trials) {
    const auto hits = static_cast<float>(std::ranges::count(trial.cases, true, &Case::yes));
    importance.push_back(std::min(std::sqrt(15 / (hits + 1)), 1.0F));
  }
  for_each_step(trials, kPasses, kFirstRate, random, [&](size_t step, uint32_t trial, const Case& one, float rate) {
    const auto& [evidence, yes] = one;
    const Judge::Row units = judge.units_for(evidence);
    const float chance = chance_of(judge.verdict_of(units).real + trials[trial].offset + biases[trial]);
    const float error = (chance - (yes ? 1.0F : 0.0F)) * rate * importance[trial];
    Judge::Row unit_steps{};
    for (size_t unit = 0; unit < kHidden; ++unit) {
      unit_steps[unit] = units[unit] > 0 ? error * judge.to_real[unit] : 0;
      judge.to_real[unit] -= error * units[unit];
    }
    unit_steps[kReal] = 0.3F * error;
    descend(judge, evidence, unit_steps);
    biases[trial] -= 8 * error + 0.02F * rate * biases[trial];
    if (step % kStepsBetweenDecays == 0)
      shrink(judge, judge.to_real, 0, kHidden, 1 - kStepsBetweenDecays * rate * kDecay);
  });
}

/// There are few labels, so the hidden units stay as they are, and the weights are held small.
void train_ships(Judge& judge, const std::vector<Trial>& trials, Random& random) {
  constexpr size_t kPasses = 200;
  constexpr float kFirstRate = 0.002F;
  constexpr float kDecay = 0.01F;
  for_each_step(trials, kPasses, kFirstRate, random,
                [&](size_t /*step*/, uint32_t /*trial*/, const Case& one, float rate) {
                  const auto& [evidence, yes] = one;
                  const Judge::Row units = judge.units_for(evidence);
                  const float error = (chance_of(judge.verdict_of(units).ships) - (yes ? 1.0F : 0.0F)) * rate;
                  for (size_t unit = 0; unit < kHidden; ++unit) judge.to_ships[unit] -= error * units[unit];
                  Judge::Row unit_steps{};
                  unit_steps[kShips] = error;
                  descend(judge, evidence, unit_steps);
                  shrink(judge, judge.to_ships, kShips, kShips + 1, 1 - rate * kDecay);
                });
}

/// Prints how well `ships` agrees with the labels of sources that it was not fitted to.
void cross_validate(const Judge& untrained, const std::vector<Trial>& trials, Random& random) {
  constexpr size_t kFolds = 5;
  std::array<std::array<double, 2>, 2> counts{};  // by opinion, then by label
  for (size_t fold = 0; fold < kFolds; ++fold) {
    std::vector<Trial> others;
    for (size_t trial = 0; trial < trials.size(); ++trial) {
      if (trial % kFolds != fold) others.push_back(trials[trial]);
    }
    Judge judge = untrained;
    train_ships(judge, others, random);
    for (size_t trial = fold; trial < trials.size(); trial += kFolds) {
      for (const auto& [evidence, yes] : trials[trial].cases)
        counts[judge.judge(evidence).ships > 0 ? 1 : 0][yes ? 1 : 0] += 1;
    }
  }
  for (const int good : {1, 0}) {
    fmt::println("Of {} labelled names judged {}, {} are labelled fit to ship.", counts[good][0] + counts[good][1],
                 good == 1 ? "good" : "not good", counts[good][1]);
  }
}

}  // namespace

Judge train_judge(std::vector<Trial> real, std::vector<Trial> ships) {
  const Standardiser standardiser(real);
  standardiser.apply(real);
  standardiser.apply(ships);
  Random random("judge");
  Judge judge;
  train_real(judge, real, random);
  cross_validate(judge, ships, random);
  train_ships(judge, ships, random);
  standardiser.fold_into(judge);
  return judge;
}

}  // namespace onoma::testing
