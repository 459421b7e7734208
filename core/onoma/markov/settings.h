#pragma once

#include "onoma/rules/method.h"

namespace onoma {

struct MarkovSettings {
  static constexpr MethodTraits kTraits{
      .key = "markov", .source_label = "Learns from", .invents = true, .learns = true, .built_for_rules = false};
  static constexpr int kHighestOrder = 32;
  static constexpr int kLongestStep = 16;
  static constexpr double kLowestTemperature = 0.05;
  static constexpr double kHighestTemperature = 20;

  int order = 0;             ///< how many steps the chain remembers; 0 chooses by held-out fit
  int step = 1;              ///< letters in a step
  double temperature = 0.5;  ///< 1 is the list's own odds; lower is more faithful, higher more inventive
  bool smoothing = true;     ///< Kneser-Ney, with the source's lengths; off is the plain chain
  bool counts = true;        ///< whether a rule seen more often is used more often
  bool restart = false;      ///< whether a name may go on, from a fresh start, where it could have ended

  static void visit_fields(auto& settings, auto visit) {
    visit("order", settings.order, 0, kHighestOrder);
    visit("step", settings.step, 1, kLongestStep);
    visit("temperature", settings.temperature, kLowestTemperature, kHighestTemperature);
    visit("smoothing", settings.smoothing);
    visit("counts", settings.counts);
    visit("restart", settings.restart);
  }
  void visit_references(const ReferenceVisitor& /*visit*/) {}

  bool operator==(const MarkovSettings&) const = default;
};

}  // namespace onoma
