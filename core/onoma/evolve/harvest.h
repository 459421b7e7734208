#pragma once

#include <map>
#include <queue>
#include <set>

#include "onoma/evolve/evolution.h"

namespace onoma {

/// Keeps every individual that qualifies, from any generation, and turns the best into results a few at a time.
class Harvest {
 public:
  /// The habitat and the evolution must outlive this.
  Harvest(const Habitat& habitat, Evolution& evolution, double mouthfeel);

  void offer(uint32_t individual) { waiting_.emplace(evolution_.individuals[individual].fitness, individual); }

  /// Adds to the results, but not beyond `wanted`. False if it added none.
  bool gather(size_t wanted, const Task& task);

 private:
  struct Candidate {
    uint32_t individual;
    std::string name;
    double cost;
    Tokens novelties;  // its triples of letters that the seed lacks, and the place of its first change
  };

  void spell(uint32_t individual);
  double cost_now(const Candidate& candidate) const;

  const Habitat& habitat_;
  Evolution& evolution_;
  double mouthfeel_;
  Filter filter_;
  Respeller respeller_;
  Tokens seed_triples_;
  std::priority_queue<std::pair<double, uint32_t>> waiting_;
  std::vector<Candidate> spelled_;
  std::set<std::string> taken_;   // in lower case
  std::map<uint64_t, int> uses_;  // of each novelty among the results
};

}  // namespace onoma
