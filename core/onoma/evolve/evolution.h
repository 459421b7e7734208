#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "onoma/evolve/gene_pool.h"
#include "onoma/evolve/settings.h"

namespace onoma {

struct Individual {
  Genotype genotype;
  Genome genome;  ///< its alleles' sounds
  double similarity = 0;
  double fitness = 0;
  uint32_t born = 0;  ///< its generation
  std::optional<uint32_t> parent;
  std::optional<uint32_t> mate;  ///< the other parent of a crossover
  bool reverted = false;         ///< whether a change of its parents went back to what the seed has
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
  Sounds spoken;  ///< its sounds, with a break between words
};

/// The whole record of one run. Its habitat must outlive it.
struct Evolution {
  Seed seed;
  std::shared_ptr<const GenePool> pool;
  double lowest = 0;  ///< the bottom of its band
  std::vector<Individual> individuals;
  std::vector<Generation> generations;
  std::vector<Variant> results;  ///< in the order in which they were gathered
  size_t ruled_out = 0;          ///< how many in the band were stopped by the rules

  /// An individual's line of first parents, from the first generation down to itself.
  std::vector<uint32_t> ancestry(uint32_t individual) const;

  Sounds sounds(uint32_t individual) const { return sounds_of(individuals[individual].genome, pool->inventory()); }
};

inline constexpr size_t kLongestSeed = 60;

/// Runs until it has `settings.names` results, or runs out of patience or generations. Asking for more names only adds
/// to the earlier ones. Throws Error if the seed is empty or too long.
Evolution evolve(const Habitat& habitat, const Seed& seed, const EvolveSettings& settings, Random random,
                 const Task& task = {});

/// Any individual as it would be written, with a name's capitals.
std::string spelled(const Habitat& habitat, const Evolution& evolution, uint32_t individual);

/// Why a run has fewer names than were wanted, and what to change.
std::string explain_shortfall(const Evolution& evolution, const EvolveSettings& settings);

}  // namespace onoma
