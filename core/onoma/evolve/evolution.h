#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "onoma/evolve/habitat.h"
#include "onoma/evolve/profile.h"
#include "onoma/evolve/respeller.h"
#include "onoma/evolve/settings.h"

namespace onoma {

struct Individual {
  Genome genome;
  double similarity = 0;
  double fitness = 0;
  uint32_t born = 0;  ///< its generation
  std::optional<uint32_t> parent;
  std::optional<uint32_t> mate;  ///< the other parent of a crossover
  bool substituted = false;
  bool inserted = false;
  bool deleted = false;
};

struct Generation {
  std::vector<uint32_t> members;  ///< fittest first
  double best = 0;                ///< the highest similarity
  double mean = 0;
  double diversity = 0;  ///< the share of their sounds in which two members differ, from a sample of pairs
  size_t results = 0;    ///< how many had been gathered by its end
};

struct Variant {
  std::string name;
  Sounds sounds;
  double similarity = 0;
  uint32_t individual = 0;
};

/// The whole record of one run.
struct Evolution {
  Seed seed;
  Sounds inventory;
  std::vector<Individual> individuals;
  std::vector<Generation> generations;
  std::vector<Variant> results;  ///< in the order in which they were gathered
  size_t ruled_out = 0;          ///< how many in the band were stopped by the rules

  /// An individual's line of first parents, from the first generation down to itself.
  std::vector<uint32_t> ancestry(uint32_t individual) const;
};

inline constexpr size_t kLongestSeed = 60;

/// Runs until it has `settings.names` results, or runs out of patience or generations. Asking for more names only adds
/// to the earlier ones. Throws Error if the seed is empty or too long.
Evolution evolve(const Habitat& habitat, const Seed& seed, const EvolveSettings& settings, Random random,
                 const Task& task = {});

/// Why a run has fewer names than were wanted, and what to change.
std::string explain_shortfall(const Evolution& evolution, const EvolveSettings& settings);

}  // namespace onoma
