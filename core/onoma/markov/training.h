#pragma once

#include <memory>
#include <string>
#include <vector>

#include "onoma/automaton/model.h"
#include "onoma/markov/grams.h"
#include "onoma/markov/settings.h"

namespace onoma {

/// What is learned from a source once, and serves every order and temperature at one step size.
class Training {
 public:
  /// Trying every order takes about twice as long as learning a low one.
  enum class Orders : uint8_t { AsNeeded, Compared };

  /// Uses the step and, as the most that will be asked for, the order.
  Training(const Blend& blend, const MarkovSettings& settings, Orders orders = Orders::Compared, const Task& task = {});
  Training(std::shared_ptr<const Corpus> its_corpus, const MarkovSettings& settings, Orders orders,
           const Task& task = {});

  const Grams& grams() const { return grams_; }
  const Lettering& lettering() const { return *lettering_; }
  const Corpus& corpus() const { return *grams_.corpus(); }

  /// Held-out nats a letter, from order 1 up. Empty unless the orders were compared.
  const std::vector<double>& fit() const { return fit_; }

  /// The order of `settings`, or else the one chosen by fit.
  int order_for(const MarkovSettings& settings) const;

  /// Whether this training is enough for `settings`.
  bool serves(const MarkovSettings& settings, Orders orders) const;

  Model model(const MarkovSettings& settings, const Task& task = {}) const;

 private:
  Grams grams_;
  std::vector<double> fit_;
  std::shared_ptr<const Lettering> lettering_;
};

}  // namespace onoma
