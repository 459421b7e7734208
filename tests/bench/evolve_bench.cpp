#include <benchmark/benchmark.h>

#ifdef ONOMA_HAS_PARASAIL
#include <parasail.h>
#endif

#include "onoma/evolve/evolution.h"
#include "onoma/phonetics/ipa.h"

namespace onoma {
namespace {

constexpr int kLength = 6;

/// Genes from `first`, out of `kinds`.
std::vector<Genome> population(char first, uint32_t kinds) {
  Random random("population");
  std::vector<Genome> genomes(1000, Genome(kLength, 0));
  for (Genome& genome : genomes) {
    for (char& gene : genome) gene = static_cast<char>(first + random.below(kinds));
  }
  return genomes;
}

void score_population(benchmark::State& state) {
  const Grid grid{.surroundings = state.range(0) == 1};
  const Profile profile(Scorer(grid), read_ipa("d æ n j ə l"), grid.inventory());
  const std::vector<Genome> genomes = population(0, 44);
  std::vector<Points> scores(genomes.size());
  while (state.KeepRunning()) {
    profile.score(genomes, scores);
    benchmark::DoNotOptimize(scores);
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(genomes));
}
BENCHMARK(score_population)->ArgName("surroundings")->DenseRange(0, 1);

void evolve_twenty_names(benchmark::State& state) {
  while (state.KeepRunning()) {
    const Habitat habitat(std::make_shared<const Scorer>(Grid()), built_in_spellings().front(), {}, {}, {});
    benchmark::DoNotOptimize(evolve(habitat, {"Daniel", read_ipa("d æ n j ə l")}, {.names = 20}, Random("1")));
  }
}
BENCHMARK(evolve_twenty_names)->Unit(benchmark::kMillisecond);

#ifdef ONOMA_HAS_PARASAIL
void score_population_by_parasail(benchmark::State& state, parasail_function_t* align) {
  const std::vector<Genome> genomes = population('A', 20);
  const parasail_matrix_t* matrix = parasail_matrix_lookup("blosum62");
  while (state.KeepRunning()) {
    for (const Genome& genome : genomes)
      parasail_result_free(align("DANIEL", kLength, genome.data(), kLength, 1, 1, matrix));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(genomes));
}
BENCHMARK_CAPTURE(score_population_by_parasail, plain, parasail_nw);
BENCHMARK_CAPTURE(score_population_by_parasail, scan, parasail_nw_scan_16);
BENCHMARK_CAPTURE(score_population_by_parasail, striped, parasail_nw_striped_16);
BENCHMARK_CAPTURE(score_population_by_parasail, diagonal, parasail_nw_diag_16);

void score_population_by_parasail_profile(benchmark::State& state, parasail_pfunction_t* align) {
  const std::vector<Genome> genomes = population('A', 20);
  parasail_profile_t* profile = parasail_profile_create_16("DANIEL", kLength, parasail_matrix_lookup("blosum62"));
  while (state.KeepRunning()) {
    for (const Genome& genome : genomes) parasail_result_free(align(profile, genome.data(), kLength, 1, 1));
  }
  parasail_profile_free(profile);
  state.SetItemsProcessed(state.iterations() * std::ssize(genomes));
}
BENCHMARK_CAPTURE(score_population_by_parasail_profile, scan, parasail_nw_scan_profile_16);
BENCHMARK_CAPTURE(score_population_by_parasail_profile, striped, parasail_nw_striped_profile_16);
#endif

}  // namespace
}  // namespace onoma
