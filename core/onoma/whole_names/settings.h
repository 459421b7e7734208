#pragma once

#include "onoma/markov/settings.h"

namespace onoma {

/// New names that the source vouches for as wholes. docs/whole-names.md describes the method.
struct WholeNameSettings {
  static constexpr MethodTraits kTraits{
      .key = "whole_names", .source_label = "Learns from", .invents = true, .learns = true, .built_for_rules = true};

  double temperature = MarkovSettings().temperature;  ///< lower is more faithful, higher more inventive

  static void visit_fields(auto& settings, auto visit) {
    visit("temperature", settings.temperature, MarkovSettings::kLowestTemperature, MarkovSettings::kHighestTemperature);
  }
  void visit_references(const ReferenceVisitor& /*visit*/) {}

  bool operator==(const WholeNameSettings&) const = default;
};

}  // namespace onoma
