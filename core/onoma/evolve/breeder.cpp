#include "onoma/evolve/breeder.h"

#include <algorithm>
#include <cassert>

namespace onoma {

Breeder::Breeder(const Grid& grid, const Sounds& inventory, size_t seed_length, const EvolveSettings& settings,
                 Random random)
    : settings_(settings), random_(random), seed_length_(seed_length) {
  for (const Sound& from : inventory) {
    std::vector<std::pair<Points, size_t>> ranked;
    for (size_t gene = 0; gene < inventory.size(); ++gene) {
      if (inventory[gene] != from || inventory.size() == 1)
        ranked.emplace_back(-grid.value(from, inventory[gene]), gene);
    }
    std::ranges::sort(ranked);
    Genome& genes = nearest_.emplace_back();
    for (const auto& [points, gene] : ranked) genes.push_back(static_cast<char>(gene));
  }
}

Individual Breeder::founder() {
  const auto spread = static_cast<size_t>(settings_.spread);
  const size_t shortest = seed_length_ > spread ? seed_length_ - spread : 1;
  Individual founder{Genome(shortest + below(seed_length_ + spread - shortest + 1), 0)};
  for (char& gene : founder.genome) gene = any_gene();
  return founder;
}

uint32_t Breeder::select(const std::vector<uint32_t>& members) {
  uint32_t place = UINT32_MAX;
  for (int round = 0; round < settings_.tournament; ++round) place = std::min(place, below(members.size()));
  return members[place];
}

void Breeder::mutate(Individual& child) {
  constexpr size_t kNear = 8;
  Genome& genome = child.genome;
  assert(!genome.empty());
  child.substituted = random_.fraction() < settings_.substitution;
  if (child.substituted) {
    // Half the time, a sound slips to one of those most like it.
    const size_t at = below(genome.size());
    const Genome& others = nearest_[gene_at(genome, at)];
    genome[at] = others[below(below(2) == 0 ? std::min(kNear, others.size()) : others.size())];
  }
  child.inserted = random_.fraction() < settings_.insertion && genome.size() < kLongestGenome;
  if (child.inserted) {
    const size_t at = below(genome.size() + 1);
    genome.insert(at, 1, any_gene());
  }
  child.deleted = random_.fraction() < settings_.deletion && genome.size() > 1;
  if (child.deleted) genome.erase(below(genome.size()), 1);
}

Individual Breeder::child(const std::vector<Individual>& individuals, const std::vector<uint32_t>& members) {
  const uint32_t parent = select(members);
  Individual child{.genome = individuals[parent].genome, .parent = parent};
  if (random_.fraction() < settings_.crossover && child.genome.size() > 1) {
    // The mate's part is counted from either end, so that parents of unlike lengths can still line up.
    const uint32_t mate = select(members);
    const Genome& other = individuals[mate].genome;
    const size_t cut = 1 + below(child.genome.size() - 1);
    const size_t tail = std::min(child.genome.size() - cut, other.size());
    child.genome.replace(cut, Genome::npos, other, below(2) == 0 ? std::min(cut, other.size()) : other.size() - tail);
    child.mate = mate;
  }
  mutate(child);
  return child;
}

}  // namespace onoma
