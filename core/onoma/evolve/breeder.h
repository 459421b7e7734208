#pragma once

#include <vector>

#include "onoma/evolve/evolution.h"

namespace onoma {

/// Selection, crossover and mutation. What it breeds has a genotype, and as yet no genome.
class Breeder {
 public:
  /// The pool and the settings must outlive this.
  Breeder(const GenePool& pool, const EvolveSettings& settings, Random random);

  /// Any allele at each of the seed's segments, however rare, with up to `spread` segments more or fewer.
  Individual founder();

  /// `members` are fittest first.
  Individual child(const std::vector<Individual>& individuals, const std::vector<uint32_t>& members);

 private:
  /// The mutations of one kind, each drawn about as often as writers make it.
  struct Mutations {
    std::vector<std::pair<size_t, char>> changes;  // a locus and its new allele
    std::vector<double> running_odds;
  };

  uint32_t below(size_t bound) { return random_.below(static_cast<uint32_t>(bound)); }
  uint32_t select(const std::vector<uint32_t>& members);
  bool mutate(Genotype& genotype, const Mutations& mutations, double chance);
  void revert_one(Genotype& genotype);

  const GenePool& pool_;
  const EvolveSettings& settings_;
  Random random_;
  Mutations substitutions_;
  Mutations insertions_;
  Mutations deletions_;
};

}  // namespace onoma
