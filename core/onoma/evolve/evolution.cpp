#include "onoma/evolve/evolution.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include "onoma/base/edit_distance.h"
#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/evolve/breeder.h"
#include "onoma/evolve/fitness.h"
#include "onoma/evolve/harvest.h"

namespace onoma {
namespace {

/// One evolution under way.
class Run {
 public:
  Run(const Habitat& habitat, Evolution& record, const EvolveSettings& settings, Random random)
      : record_(record),
        settings_(settings),
        profile_(*habitat.scorer, record.seed.sounds, record.pool->inventory()),
        fitness_(habitat, record, settings, random.bits()),
        breeder_(*record.pool, settings, random),
        harvest_(habitat, record, settings, fitness_) {}

  void finish(const Task& task) {
    constexpr double kSettledShare = 0.15;
    const auto wanted = static_cast<size_t>(settings_.names);
    bool settled = false;
    int barren = 0;
    for (int number = 0; number <= settings_.generations; ++number) {
      task.report(record_.results.size(), wanted);
      // The first names to reach the band are the roughest, so none is taken until the population has settled.
      settled |= advance() < kSettledShare;
      if (settled) barren = harvest_.gather(wanted, task) ? 0 : barren + 1;
      while (number == settings_.generations && harvest_.gather(wanted, task)) task.check();
      record_.generations.back().results = record_.results.size();
      if (record_.results.size() >= wanted || barren >= settings_.patience) return;
    }
  }

 private:
  /// Breeds a generation, of which the fittest join the fittest of their parents. Returns the share that is new.
  double advance() {
    constexpr int kTriesEach = 4;
    std::vector<Individual>& all = record_.individuals;
    std::vector<uint32_t> members =
        record_.generations.empty() ? std::vector<uint32_t>() : record_.generations.back().members;
    const size_t first = all.size();
    const auto size = static_cast<size_t>(settings_.population);

    // No name is born twice, so the population cannot collapse into copies, and the search keeps moving.
    std::vector<Genome> genomes;
    for (int tries = 0; genomes.size() < size && tries < kTriesEach * settings_.population; ++tries) {
      Individual child = members.empty() ? breeder_.founder() : breeder_.child(all, members);
      if (!is_new(child)) continue;
      child.born = static_cast<uint32_t>(record_.generations.size());
      genomes.push_back(child.genome);
      all.push_back(std::move(child));
    }
    std::vector<Points> scores(genomes.size());
    profile_.score(genomes, scores);
    for (size_t index = 0; index < genomes.size(); ++index) {
      members.push_back(static_cast<uint32_t>(first + index));
      Individual& child = all[members.back()];
      const Fitness::Verdict verdict = fitness_.judge(child, scores[index]);
      if (verdict == Fitness::Verdict::Qualifies) harvest_.offer(members.back());
      if (verdict == Fitness::Verdict::RuledOut) ++record_.ruled_out;
    }
    std::ranges::sort(members, {}, [&](uint32_t member) { return std::pair(-all[member].fitness, member); });
    members.resize(std::min(members.size(), size));
    const auto newcomers = std::ranges::count_if(members, [&](uint32_t member) { return member >= first; });
    record_.generations.push_back(summarise(std::move(members)));
    return static_cast<double>(newcomers) / settings_.population;
  }

  /// Gives the child its genome, unless that is too long or the same name has been born by changes no rarer.
  bool is_new(Individual& child) {
    const GenePool& pool = *record_.pool;
    if (!tried_.insert(Hash{}(child.genotype)).second) return false;
    child.genome = pool.joined(child.genotype, &Allele::sounds);
    if (child.genome.empty() || child.genome.size() > kLongestGenome) return false;
    const bool by_letters = pool.has_letters() && settings_.mouthfeel > 0;
    const double cost = by_letters ? pool.cost(child.genotype) : 0;
    const auto [known, is_first] =
        born_.try_emplace(Hash{}(by_letters ? pool.joined(child.genotype, &Allele::letters) : child.genome), cost);
    if (!is_first && known->second <= cost) return false;
    known.value() = cost;
    return true;
  }

  Generation summarise(std::vector<uint32_t> members) const {
    constexpr size_t kPairs = 32;
    const std::vector<Individual>& all = record_.individuals;
    Generation generation{.best = all[members.front()].similarity};
    for (const uint32_t member : members) {
      generation.best = std::max(generation.best, all[member].similarity);
      generation.mean += all[member].similarity / static_cast<double>(members.size());
    }
    for (size_t pair = 0; pair < kPairs; ++pair) {
      const size_t place = pair * members.size() / (2 * kPairs);
      const Genome& one = all[members[place]].genome;
      const Genome& other = all[members[place + members.size() / 2]].genome;
      generation.diversity += static_cast<double>(edit_distance(one, other)) /
                              static_cast<double>(kPairs * std::max(one.size(), other.size()));
    }
    generation.members = std::move(members);
    return generation;
  }

  Evolution& record_;
  const EvolveSettings& settings_;
  Profile profile_;
  Fitness fitness_;
  Breeder breeder_;
  Harvest harvest_;
  tsl::robin_set<uint64_t> tried_;         // genotypes
  tsl::robin_map<uint64_t, double> born_;  // by name: the least cost at which it has been born
};

/// The usual band makes room for the changes that the rules call for. One that the designer chose is kept.
double lowest_for(const Habitat& habitat, const Evolution& evolution, const EvolveSettings& settings) {
  constexpr double kFloor = 0.3;
  const EvolveSettings usual;
  if (settings.lowest != usual.lowest || settings.highest != usual.highest) return settings.lowest;
  const auto word = habitat.word_of(evolution.pool->seed().letters());
  const double share = word ? static_cast<double>(distance_from_rules(habitat.rules, *word)) /
                                  static_cast<double>(evolution.seed.sounds.size())
                            : 0;
  return share == 0 ? settings.lowest : std::max(std::round(100 * (settings.lowest - share)) / 100, kFloor);
}

}  // namespace

std::vector<uint32_t> Evolution::ancestry(uint32_t individual) const {
  std::vector<uint32_t> line;
  for (std::optional next = individual; next; next = individuals[*next].parent) line.push_back(*next);
  std::ranges::reverse(line);
  return line;
}

Evolution evolve(const Habitat& habitat, const Seed& seed, const EvolveSettings& settings, Random random,
                 const Task& task) {
  if (seed.sounds.empty() || seed.sounds.size() > kLongestSeed) {
    throw Error(fmt::format("A seed can have 1 to {} sounds, and {} has {}.", kLongestSeed,
                            in_quotes(seed.name.empty() ? ipa_of(seed.sounds) : seed.name), seed.sounds.size()));
  }
  Evolution evolution{seed, std::make_shared<const GenePool>(habitat, seed, settings.mouthfeel == 0)};
  EvolveSettings aims = settings;
  aims.lowest = lowest_for(habitat, evolution, settings);
  evolution.lowest = aims.lowest;
  Run(habitat, evolution, aims, random).finish(task);
  return evolution;
}

std::string spelled(const Habitat& habitat, const Evolution& evolution, uint32_t individual) {
  const std::vector<std::string> spellings = evolution.pool->spellings(evolution.individuals[individual].genotype, 1);
  return spellings.empty() ? "" : habitat.capitalised(spellings.front()).value_or(spellings.front());
}

std::string explain_shortfall(const Evolution& evolution, const EvolveSettings& settings) {
  std::string advice = "Widen the band of similarity";
  if (settings.mouthfeel > 0) advice += ", or lower the mouthfeel";
  if (evolution.ruled_out > 0)
    advice += fmt::format(", or loosen the rules, which stopped {}", grouped(evolution.ruled_out));
  if (std::ssize(evolution.generations) > settings.generations) advice += ", or allow more generations";
  return fmt::format("Found {} of the {} wanted with a similarity of {:g} to {:g}. {}.",
                     grouped(evolution.results.size()), counted(settings.names, "name"), evolution.lowest,
                     settings.highest, advice);
}

}  // namespace onoma
