#pragma once

#include <string>

#include "onoma/rules/method.h"

namespace onoma {

struct EvolveSettings {
  static constexpr MethodTraits kTraits{
      .key = "evolve", .source_label = "Seeds", .invents = true, .learns = false, .built_for_rules = true};
  static constexpr int kMostNames = 10'000;
  static constexpr int kLargestPopulation = 2000;
  static constexpr int kMostGenerations = 1000;
  static constexpr int kLargestTournament = 20;
  static constexpr int kWidestSpread = 10;
  static constexpr int kHighestRun = 1'000'000'000;

  std::string seed;      ///< a spelling or /IPA/; if empty, the style's source holds the seeds
  std::string like;      ///< the word list whose manner mouthfeel rewards; if empty, given names at large
  std::string spelling;  ///< the table; if empty, that of the project's language

  /// The band of similarity to the seed, bounds included.
  double lowest = 0.65;
  double highest = 1;
  double mouthfeel = 0.7;

  int names = 40;
  int run = 1;  ///< numbers a style's random stream

  int population = 200;
  int generations = 400;
  int patience = 60;   ///< generations without a new name before the search ends
  int tournament = 3;  ///< a parent is the fittest of this many
  int spread = 1;      ///< how far the first generation's lengths lie from the seed's

  /// The chance of each, for a child.
  double crossover = 0.5;
  double substitution = 0.6;
  double insertion = 0.2;
  double deletion = 0.15;

  /// Sets the band from one number: 0 for a new spelling of the seed, up to 1 for a distant cousin.
  void set_distance(double distance);

  /// The distance whose band is nearest to this one.
  double distance() const;

  static void visit_fields(auto& settings, auto visit) {
    visit("seed", settings.seed);
    visit("like", settings.like);
    visit("spelling", settings.spelling);
    visit("lowest", settings.lowest, 0.0, 1.0);
    visit("highest", settings.highest, 0.0, 1.0);
    visit("mouthfeel", settings.mouthfeel, 0.0, 1.0);
    visit("names", settings.names, 1, kMostNames);
    visit("run", settings.run, 0, kHighestRun);
    visit_breeding_fields(settings, visit);
  }

  /// Calls visit(key, field, lowest, highest) for each number that steers the algorithm itself.
  static void visit_breeding_fields(auto& settings, auto visit) {
    visit("population", settings.population, 2, kLargestPopulation);
    visit("generations", settings.generations, 1, kMostGenerations);
    visit("patience", settings.patience, 1, kMostGenerations);
    visit("tournament", settings.tournament, 1, kLargestTournament);
    visit("spread", settings.spread, 0, kWidestSpread);
    visit("crossover", settings.crossover, 0.0, 1.0);
    visit("substitution", settings.substitution, 0.0, 1.0);
    visit("insertion", settings.insertion, 0.0, 1.0);
    visit("deletion", settings.deletion, 0.0, 1.0);
  }

  void visit_references(const ReferenceVisitor& visit) {
    visit(Refers::List, like);
    visit(Refers::Spelling, spelling);
    visit(Refers::Pronunciation, seed);
  }

  bool operator==(const EvolveSettings&) const = default;
};

}  // namespace onoma
