#pragma once

#include "onoma/evolve/settings.h"
#include "onoma/markov/settings.h"
#include "onoma/rules/rules.h"
#include "onoma/text/letters.h"

// The keys of a style's settings in a project file, for its reader and its writer alike. Each function calls
// visit(key, field), followed by the lowest and highest values if the field is a number.
namespace onoma {

template <class Settings, class Visit>
void visit_markov_fields(Settings& settings, Visit visit) {
  visit("order", settings.order, 0, MarkovSettings::kHighestOrder);
  visit("step", settings.step, 1, MarkovSettings::kLongestStep);
  visit("temperature", settings.temperature, MarkovSettings::kLowestTemperature, MarkovSettings::kHighestTemperature);
  visit("smoothing", settings.smoothing);
  visit("counts", settings.counts);
  visit("restart", settings.restart);
}

template <class Settings, class Visit>
void visit_evolve_fields(Settings& settings, Visit visit) {
  visit("seed", settings.seed);
  visit("like", settings.like);
  visit("spelling", settings.spelling);
  visit("lowest", settings.lowest, 0.0, 1.0);
  visit("highest", settings.highest, 0.0, 1.0);
  visit("mouthfeel", settings.mouthfeel, 0.0, 1.0);
  visit("names", settings.names, 1, EvolveSettings::kMostNames);
  visit("run", settings.run, 0, EvolveSettings::kHighestRun);
  visit_breeding_fields(settings, visit);
}

template <class AnyRules, class Visit>
void visit_rule_fields(AnyRules& rules, Visit visit) {
  visit("min", rules.min_length, 0, int{kLongestText});
  visit("max", rules.max_length, 0, int{kLongestText});
  visit("starts", rules.starts);
  visit("ends", rules.ends);
  visit("contains", rules.contains);
  visit("excludes", rules.excludes);
  visit("moulds", rules.moulds);
  visit("source_moulds", rules.source_moulds);
  visit("match", rules.regex);
  visit("allow_source", rules.allow_source);
  visit("screen", rules.screen);
}

}  // namespace onoma
