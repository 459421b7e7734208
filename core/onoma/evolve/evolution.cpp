#include "onoma/evolve/evolution.h"

#include <algorithm>

#include <fmt/format.h>
#include <tsl/robin_set.h>

#include "onoma/base/edit_distance.h"
#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/evolve/breeder.h"
#include "onoma/evolve/harvest.h"
#include "onoma/phonetics/alignment.h"

namespace onoma {
namespace {

/// One evolution under way.
class Run {
 public:
  Run(const Habitat& habitat, Evolution& record, const EvolveSettings& settings, Random random)
      : habitat_(habitat),
        record_(record),
        settings_(settings),
        profile_(*habitat.scorer, record.seed.sounds, record.inventory),
        breeder_(habitat.scorer->grid(), record.inventory, record.seed.sounds.size(), settings, random),
        harvest_(habitat, record, settings.mouthfeel),
        tokens_(sound_tokens(record.inventory)),
        classes_(class_tokens(record.inventory)),
        seed_triples_(triples_of(sound_tokens(record.seed.sounds))),
        seed_clusters_(triples_of(class_tokens(record.seed.sounds))) {
    for (const Sound& sound : record.seed.sounds)
      seed_.push_back(static_cast<char>(std::ranges::find(record.inventory, sound) - record.inventory.begin()));
  }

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

    // No genome is born twice, so the population cannot collapse into copies, and the search keeps moving.
    std::vector<Genome> genomes;
    for (int tries = 0; genomes.size() < size && tries < kTriesEach * settings_.population; ++tries) {
      Individual child = members.empty() ? breeder_.founder() : breeder_.child(all, members);
      if (!born_.insert(Hash{}(child.genome)).second) continue;
      child.born = static_cast<uint32_t>(record_.generations.size());
      genomes.push_back(child.genome);
      all.push_back(std::move(child));
    }
    std::vector<Points> scores(genomes.size());
    profile_.score(genomes, scores);
    for (size_t index = 0; index < genomes.size(); ++index) {
      members.push_back(static_cast<uint32_t>(first + index));
      if (judge(all[members.back()], scores[index])) harvest_.offer(members.back());
    }
    std::ranges::sort(members, {}, [&](uint32_t member) { return std::pair(-all[member].fitness, member); });
    members.resize(std::min(members.size(), size));
    const auto newcomers = std::ranges::count_if(members, [&](uint32_t member) { return member >= first; });
    record_.generations.push_back(summarise(std::move(members)));
    return static_cast<double>(newcomers) / settings_.population;
  }

  /// Sets the similarity and fitness. True if the individual may be a result.
  bool judge(Individual& individual, Points score) {
    const Genome& genome = individual.genome;
    individual.similarity = similarity(score, seed_.size(), genome.size());
    const auto lengths = static_cast<Points>(seed_.size() + genome.size());
    const bool in_band =
        2 * score >= to_points(settings_.lowest) * lengths && 2 * score <= to_points(settings_.highest) * lengths;

    // Fitness rises to the top of the band and falls beyond it. Within the band, mouthfeel takes over from nearness.
    const double nearness = std::min(individual.similarity, 2 * settings_.highest - individual.similarity);
    individual.fitness = nearness - settings_.mouthfeel * std::max(nearness - settings_.lowest, 0.0);
    const double penalty = settings_.mouthfeel > 0 ? settings_.mouthfeel * awkwardness(genome, in_band) : 0;
    individual.fitness -= penalty;
    constexpr double kUnsayable = 0.3;
    return in_band && genome != seed_ && penalty < kUnsayable;
  }

  double awkwardness(const Genome& genome, bool in_band) {
    constexpr double kSurprise = 0.1;
    constexpr double kOrdinarySurprise = 1.6;
    constexpr double kUnheardPair = 0.08;
    constexpr double kEachEdit = 0.02;
    constexpr double kOverHalfChanged = 0.15;
    constexpr double kStrangeCluster = 0.15;
    const auto as = [&](const Tokens& by_gene) -> const Tokens& {
      scratch_.clear();
      for (size_t at = 0; at < genome.size(); ++at) scratch_.push_back(by_gene[gene_at(genome, at)]);
      return scratch_;
    };
    const TrigramModel::Verdict verdict = habitat_.mouthfeel.sounds.judge(as(tokens_), seed_triples_);
    const int strange_clusters = habitat_.mouthfeel.classes.judge(as(classes_), seed_clusters_).strange;
    // Outside the band, every genome is taken to have changed too much, so that entering it is never a loss.
    const size_t half = std::max<size_t>(seed_.size() / 2, 1);
    const size_t edits = in_band ? std::min(edit_distance(genome, seed_), half + 1) : half + 1;
    return kSurprise * (verdict.surprise - kOrdinarySurprise) + kUnheardPair * verdict.unheard +
           kStrangeCluster * strange_clusters + kEachEdit * static_cast<double>(std::min<size_t>(edits, 4)) +
           (edits > half ? kOverHalfChanged : 0);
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

  const Habitat& habitat_;
  Evolution& record_;
  const EvolveSettings& settings_;
  Profile profile_;
  Breeder breeder_;
  Harvest harvest_;
  Tokens tokens_;   // by gene
  Tokens classes_;  // by gene
  Tokens seed_triples_;
  Tokens seed_clusters_;
  Tokens scratch_;
  Genome seed_;
  tsl::robin_set<uint64_t> born_;
};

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
  Evolution evolution{seed, habitat.inventory};
  for (const Sound& sound : seed.sounds) {
    if (std::ranges::count(evolution.inventory, sound) == 0) evolution.inventory.push_back(sound);
  }
  if (evolution.inventory.size() > kLargestInventory)
    throw Error(fmt::format("Names can evolve from {} sounds at most. Remove some from the grid.", kLargestInventory));
  Run(habitat, evolution, settings, random).finish(task);
  return evolution;
}

std::string explain_shortfall(const Evolution& evolution, const EvolveSettings& settings) {
  std::string advice = "Widen the band of similarity";
  if (settings.mouthfeel > 0) advice += ", or lower the mouthfeel";
  if (evolution.ruled_out > 0)
    advice += fmt::format(", or loosen the rules, which stopped {}", grouped(evolution.ruled_out));
  if (std::ssize(evolution.generations) > settings.generations) advice += ", or allow more generations";
  return fmt::format("Found {} of the {} wanted with a similarity of {:g} to {:g}. {}.",
                     grouped(evolution.results.size()), counted(settings.names, "name"), settings.lowest,
                     settings.highest, advice);
}

}  // namespace onoma
