// How many real names a chain rediscovers: train on half of a list, draw 1,000 new names of 4 to 12 letters, and count
// those that are in the other half. The lists are the files in ONOMA_BENCH_FOLDER, or else the starter project's.

#include <algorithm>
#include <cmath>
#include <set>

#include <benchmark/benchmark.h>

#include "onoma/text/letters.h"
#include "tests/bench/samples.h"

namespace onoma::testing {
namespace {

constexpr int kSplits = 5;
constexpr int kHighestPlainOrder = 5;

std::vector<std::set<std::string>> real_lists() {
  std::vector<WordList> lists = starter_project().lists;
  if (const char* folder = std::getenv("ONOMA_BENCH_FOLDER")) {
    lists.clear();
    for (const auto& file : std::filesystem::directory_iterator(folder))
      lists.push_back({.entries = Entries(read_list_file(file.path()).entries)});
  }
  std::vector<std::set<std::string>> names(lists.size());
  for (size_t list = 0; list < lists.size(); ++list) {
    lists[list].entries.for_each([&](size_t, const Entry& entry) { names[list].insert(lower_case(entry.name)); });
  }
  return names;
}

struct Finds {
  double real_names = 0;
  double length_ratio = 0;  // of the new names' mean length to the source's
};

Finds rediscover(const std::set<std::string>& names, const MarkovSettings& settings) {
  Finds mean;
  for (int split = 0; split < kSplits; ++split) {
    Random random(std::to_string(split));
    std::vector<Entry> half;
    double source_letters = 0;
    for (const auto& name : names) {
      if (random.below(2) == 0) continue;
      half.push_back({name});
      source_letters += static_cast<double>(count_letters(name));
    }
    const auto drawn = Generator(Compiler().pool({{{"half", Entries(half)}}, settings, {4, 12}}), random).take(1000);
    for (const auto& name : drawn) {
      mean.real_names += names.contains(lower_case(name)) ? 1.0 / kSplits : 0;
      mean.length_ratio += static_cast<double>(count_letters(name) * half.size()) / source_letters /
                           static_cast<double>(drawn.size() * kSplits);
    }
  }
  return mean;
}

void real_names_found(benchmark::State& state) {
  constexpr size_t kShortList = 5000;
  for ([[maybe_unused]] auto round : state) {
    std::map<std::string, double> sums;
    for (const auto& names : real_lists()) {
      const Finds ours = rediscover(names, {});
      double plain = 0;
      for (int order = 1; order <= kHighestPlainOrder; ++order) {
        plain = std::max(plain, rediscover(names, {.order = order, .temperature = 1, .smoothing = false}).real_names);
      }
      sums["default"] += ours.real_names;
      sums["plain"] += plain;
      sums["default_short"] += names.size() < kShortList ? ours.real_names : 0;
      sums["plain_short"] += names.size() < kShortList ? plain : 0;
      ++sums["lists"];
      sums["near_length"] += std::abs(ours.length_ratio - 1) <= 0.15 ? 1 : 0;
    }
    state.counters = {{"default", sums["default"]},
                      {"plain", sums["plain"]},
                      {"ratio", sums["default"] / sums["plain"]},
                      {"ratio_on_short_lists", sums["default_short"] / sums["plain_short"]},
                      {"lists", sums["lists"]},
                      {"lists_within_15%_of_length", sums["near_length"]}};
  }
}

BENCHMARK(real_names_found)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace onoma::testing
