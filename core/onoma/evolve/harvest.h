#pragma once

#include <optional>
#include <queue>
#include <set>
#include <string>
#include <vector>

#include "onoma/evolve/fitness.h"

namespace onoma {

/// Keeps every individual that qualifies, from any generation, and turns the best into results a few at a time.
class Harvest {
 public:
  /// All of them must outlive this.
  Harvest(const Habitat& habitat, Evolution& evolution, const EvolveSettings& settings, const Fitness& fitness);

  void offer(uint32_t individual) { waiting_.push({evolution_.individuals[individual].fitness, individual}); }

  /// Adds to the results, but not beyond `wanted`. False if it added none.
  bool gather(size_t wanted, const Task& task);

 private:
  struct Candidate {
    double worth;  // as last worked out; it only ever falls
    uint32_t individual;
    double misjudged = 0;  // how much fitter its alleles' sounds are than those with which it is said

    bool operator<(const Candidate& other) const {
      return worth != other.worth ? worth < other.worth : individual > other.individual;
    }
  };

  double repetition(const Genotype& genotype) const;
  std::optional<Variant> hear(uint32_t individual) const;
  std::optional<std::string> spell(const Genotype& genotype);

  const Habitat& habitat_;
  Evolution& evolution_;
  const GenePool& pool_;
  const EvolveSettings& settings_;
  const Fitness& fitness_;
  Filter filter_;
  std::priority_queue<Candidate> waiting_;
  std::set<std::string> taken_;
  std::vector<std::vector<int>> uses_;  // among the results, by locus: of each allele, and first of any change there
};

}  // namespace onoma
