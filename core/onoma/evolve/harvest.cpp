#include "onoma/evolve/harvest.h"

#include <algorithm>
#include <cmath>

#include "onoma/phonetics/alignment.h"

namespace onoma {

Harvest::Harvest(const Habitat& habitat, Evolution& evolution, const EvolveSettings& settings, const Fitness& fitness)
    : habitat_(habitat),
      evolution_(evolution),
      pool_(*evolution.pool),
      settings_(settings),
      fitness_(fitness),
      filter_(habitat.filter()) {
  taken_.insert(habitat.capitalised(pool_.seed().letters()).value_or(""));
  for (const std::vector<Allele>& alleles : pool_.loci()) uses_.emplace_back(alleles.size());
}

/// What a name loses for making changes that the results have already shown.
double Harvest::repetition(const Genotype& genotype) const {
  constexpr double kSameChange = 0.5;
  constexpr double kSamePlace = 0.06;
  constexpr double kOrdinaryCost = 2.5;
  constexpr int kMostCounted = 5;
  double cost = 0;
  for (size_t locus = 0; locus < genotype.size(); ++locus) {
    const Allele& allele = pool_.allele(genotype, locus);
    if (genotype[locus] == 0 || allele.wanted) continue;
    // The commonest changes bear repeating best.
    cost += std::clamp(std::abs(allele.cost) / kOrdinaryCost, 0.2, 1.0) *
            (kSameChange * std::min(uses_[locus][gene_at(genotype, locus)], kMostCounted) +
             kSamePlace * std::min(uses_[locus].front(), 3 * kMostCounted));
  }
  constexpr double kLikedShare = 0.3;  // the designer has asked for more of the same
  return settings_.mouthfeel * Fitness::kPerCost * cost * (fitness_.appeal(genotype) > 0 ? kLikedShare : 1);
}

/// A variant with no name as yet, if it is still in the band as it is said.
std::optional<Variant> Harvest::hear(uint32_t individual) const {
  const Individual& own = evolution_.individuals[individual];
  Variant variant{"", pool_.said(own.genotype), own.similarity, individual};
  variant.spoken = variant.sounds;
  const auto is_break = [](const Sound& sound) { return sound.kind == Sound::Kind::Break; };
  if (std::ranges::none_of(evolution_.seed.sounds, is_break)) std::erase_if(variant.sounds, is_break);
  if (variant.sounds == evolution_.sounds(individual)) return variant;
  const AlignmentTable table(habitat_.scorer, evolution_.seed.sounds, variant.sounds);
  const bool is_seed = evolution_.seed.name.empty() && variant.sounds == evolution_.seed.sounds;
  if (is_seed || !fitness_.is_in_band(table.score(), variant.sounds.size())) return std::nullopt;
  variant.similarity = table.similarity();
  return variant;
}

/// The best spelling that passes the rules and is no other result's.
std::optional<std::string> Harvest::spell(const Genotype& genotype) {
  constexpr size_t kSpellings = 12;
  bool stopped = false;
  for (const std::string& letters : pool_.spellings(genotype, kSpellings)) {
    auto name = habitat_.admit(letters, filter_);
    stopped |= !name && letters != pool_.seed().letters();
    if (name && taken_.insert(*name).second) return name;
  }
  evolution_.ruled_out += stopped ? 1 : 0;
  return std::nullopt;
}

bool Harvest::gather(size_t wanted, const Task& task) {
  constexpr size_t kMostRefused = 400;
  std::vector<Variant>& results = evolution_.results;
  const size_t before = results.size();
  const size_t enough = std::min(wanted, before + 3 + before / 6);
  for (size_t refused = 0; results.size() < enough && refused < kMostRefused && !waiting_.empty();) {
    task.check();
    Candidate best = waiting_.top();
    waiting_.pop();
    const Individual& own = evolution_.individuals[best.individual];
    const auto has_fallen = [&] {
      const double worth = own.fitness - best.misjudged - repetition(own.genotype);
      if (worth >= best.worth) return false;
      waiting_.push({worth, best.individual, best.misjudged});
      return true;
    };
    if (has_fallen()) continue;
    auto variant = hear(best.individual);
    if (variant) best.misjudged = fitness_.nearness(own.similarity) - fitness_.nearness(variant->similarity);
    if (has_fallen()) continue;
    auto name = variant ? spell(own.genotype) : std::nullopt;
    if (!variant || !name) {
      ++refused;
      continue;
    }
    variant->name = *std::move(name);
    results.push_back(*std::move(variant));
    for (size_t locus = 0; locus < own.genotype.size(); ++locus) {
      if (own.genotype[locus] == 0) continue;
      ++uses_[locus].front();
      ++uses_[locus][gene_at(own.genotype, locus)];
    }
  }
  return results.size() > before;
}

}  // namespace onoma
