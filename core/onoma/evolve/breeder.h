#pragma once

#include "onoma/evolve/evolution.h"

namespace onoma {

/// Selection, crossover and mutation. It knows nothing of the seed but its length.
class Breeder {
 public:
  /// The settings must outlive this.
  Breeder(const Grid& grid, const Sounds& inventory, size_t seed_length, const EvolveSettings& settings, Random random);

  Individual founder();

  /// `members` are fittest first.
  Individual child(const std::vector<Individual>& individuals, const std::vector<uint32_t>& members);

 private:
  uint32_t below(size_t bound) { return random_.below(static_cast<uint32_t>(bound)); }
  char any_gene() { return static_cast<char>(below(nearest_.size())); }
  uint32_t select(const std::vector<uint32_t>& members);
  void mutate(Individual& child);

  const EvolveSettings& settings_;
  Random random_;
  size_t seed_length_;
  std::vector<Genome> nearest_;  // by gene: every gene, the most alike first
};

}  // namespace onoma
