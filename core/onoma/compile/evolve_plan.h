#pragma once

#include <string>
#include <vector>

#include "onoma/compile/compiler.h"
#include "onoma/evolve/evolution.h"

namespace onoma {

/// An evolve style, ready to run. Each seed has a run of its own, for an equal share of the names.
class EvolvePlan {
 public:
  /// Throws Error if the spec has no seed, or names a table that its project lacks.
  explicit EvolvePlan(const StyleSpec& spec, const Task& task = {});

  /// At most as many as the names wanted, spread over the source.
  const std::vector<std::string>& seeds() const { return seeds_; }
  const Habitat& habitat() const { return *habitat_; }
  const EvolveSettings& settings_for_each() const { return settings_; }

  /// Throws Error if it cannot be read.
  Seed seed(size_t index) const;
  Random stream() const { return Random(std::to_string(settings_.run)); }

  Evolution run(size_t index, const Task& task = {}) const;

  /// For a seed whose sounds the caller has read.
  Evolution run(const Seed& seed, Random random, const Task& task = {}) const;

  /// The results of every run, distinct in spelling. A seed of a list that cannot be read is left out.
  Entries names(const Task& task = {}) const;

 private:
  EvolveSettings settings_;
  size_t wanted_;
  Phonetics phonetics_;
  std::vector<std::string> seeds_;
  std::unique_ptr<const Habitat> habitat_;
};

/// The names of an evolve style's first seed, and how the cells and rules of the grid have changed them.
struct GridEffect {
  Seed seed;
  std::vector<std::string> names;
  std::vector<std::string> gained;  ///< those of the names that the grid's usual values do not give
  std::vector<std::string> lost;    ///< those that only the usual values give
};
GridEffect grid_effect(StyleSpec spec, int names, const Task& task = {});

}  // namespace onoma
