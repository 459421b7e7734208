#include "onoma/evolve/breeder.h"

#include <algorithm>

#include "onoma/base/portable_math.h"

namespace onoma {
namespace {

bool is_empty(const Allele& allele) { return allele.letters.empty() && allele.sounds.empty(); }

}  // namespace

Breeder::Breeder(const GenePool& pool, const EvolveSettings& settings, Random random)
    : pool_(pool), settings_(settings), random_(random) {
  // Flatter than the true odds, so that the search also tries what a rule or a liking may turn out to reward.
  constexpr double kSharpness = 0.6;
  for (size_t locus = 0; locus < pool.loci().size(); ++locus) {
    const std::vector<Allele>& alleles = pool.loci()[locus];
    for (size_t index = 1; index < alleles.size(); ++index) {
      const Allele& allele = alleles[index];
      Mutations& kind = is_empty(alleles.front()) ? insertions_ : is_empty(allele) ? deletions_ : substitutions_;
      const double cost = allele.wanted ? 0 : std::max(allele.cost, 0.0);
      kind.changes.emplace_back(locus, static_cast<char>(index));
      kind.running_odds.push_back((kind.running_odds.empty() ? 0 : kind.running_odds.back()) +
                                  portable::exp(-kSharpness * cost));
    }
  }
}

Individual Breeder::founder() {
  Individual founder{Genotype(pool_.loci().size(), 0)};
  for (size_t locus = 0; locus < pool_.loci().size(); ++locus) {
    const std::vector<Allele>& alleles = pool_.loci()[locus];
    const size_t index = below(alleles.size());
    if (!is_empty(alleles.front()) && !is_empty(alleles[index])) founder.genotype[locus] = static_cast<char>(index);
  }
  const Mutations& kind = below(2) == 0 ? insertions_ : deletions_;
  for (size_t left = below(static_cast<size_t>(settings_.spread) + 1); left > 0; --left)
    mutate(founder.genotype, kind, 1);
  return founder;
}

uint32_t Breeder::select(const std::vector<uint32_t>& members) {
  uint32_t place = UINT32_MAX;
  for (int round = 0; round < settings_.tournament; ++round) place = std::min(place, below(members.size()));
  return members[place];
}

bool Breeder::mutate(Genotype& genotype, const Mutations& mutations, double chance) {
  if (random_.fraction() >= chance || mutations.changes.empty()) return false;
  const std::vector<double>& odds = mutations.running_odds;
  const auto drawn =
      static_cast<size_t>(std::ranges::upper_bound(odds, random_.fraction() * odds.back()) - odds.begin());
  const auto [locus, allele] = mutations.changes[std::min(drawn, odds.size() - 1)];
  genotype[locus] = allele;
  return true;
}

void Breeder::revert_one(Genotype& genotype) {
  const auto changed = genotype.size() - static_cast<size_t>(std::ranges::count(genotype, 0));
  if (changed == 0) return;
  size_t locus = genotype.find_first_not_of('\0');
  for (size_t left = below(changed); left > 0; --left) locus = genotype.find_first_not_of('\0', locus + 1);
  genotype[locus] = 0;
}

Individual Breeder::child(const std::vector<Individual>& individuals, const std::vector<uint32_t>& members) {
  constexpr double kReversion = 0.6;
  const uint32_t parent = select(members);
  Individual child{.genotype = individuals[parent].genotype, .parent = parent};
  if (random_.fraction() < settings_.crossover) {
    child.mate = select(members);
    const size_t cut = 1 + below(child.genotype.size() - 1);
    child.genotype.replace(cut, Genotype::npos, individuals[*child.mate].genotype, cut);
  }
  child.reverted = random_.fraction() < kReversion;
  if (child.reverted) revert_one(child.genotype);
  child.substituted = mutate(child.genotype, substitutions_, settings_.substitution);
  child.inserted = mutate(child.genotype, insertions_, settings_.insertion);
  child.deleted = mutate(child.genotype, deletions_, settings_.deletion);
  return child;
}

}  // namespace onoma
