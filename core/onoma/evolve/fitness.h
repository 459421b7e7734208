#pragma once

#include <string>
#include <vector>

#include "onoma/evolve/evolution.h"
#include "onoma/evolve/steering.h"

namespace onoma {

/// Judges the variants of one seed. For one thread.
class Fitness {
 public:
  /// What one unit of a rewrite's cost takes from fitness, at full mouthfeel.
  static constexpr double kPerCost = 0.1;

  /// All three must outlive this. `whims` are random bits.
  Fitness(const Habitat& habitat, const Evolution& evolution, const EvolveSettings& settings, uint64_t whims);

  enum class Verdict : uint8_t { Unfit, RuledOut, Qualifies };

  /// Sets the individual's similarity and fitness from the score of its alignment with the seed.
  Verdict judge(Individual& individual, Points score);

  bool is_in_band(Points score, size_t sounds) const;

  /// As Appeal gives it.
  double appeal(const Genotype& genotype) const;

  /// The part of fitness that comes from similarity.
  double nearness(double similarity) const;

 private:
  struct SeedWord {
    std::string plain;
    Tokens triples;
    double awkwardness;
  };

  double awkwardness_of(std::string word, const SeedWord& seed) const;

  /// By word, in the plain form.
  std::vector<std::string> words_of(const Genotype& genotype) const;
  double crowding(const Genotype& genotype) const;
  double whim(const Genotype& genotype) const;

  const Habitat& habitat_;
  const Evolution& evolution_;
  const GenePool& pool_;
  const EvolveSettings& settings_;
  uint64_t whims_;
  Filter filter_;
  Appeal appeal_;
  Genome seed_genome_;
  std::vector<SeedWord> seed_words_;
};

}  // namespace onoma
