// How good a method's names are, by the measures of docs/performance.md. The lists are the files in
// ONOMA_BENCH_FOLDER, or else the starter project's.

#include <algorithm>
#include <cmath>

#include <benchmark/benchmark.h>

#include "onoma/whole_names/letter_kinds.h"
#include "tests/bench/samples.h"
#include "tests/name_lists.h"
#include "tests/one_letter_apart.h"

namespace onoma::testing {
namespace {

using Figures = std::map<std::string, double>;
using Spelled = std::vector<std::u32string>;

std::map<std::string, Names> real_lists() {
  if (const char* folder = std::getenv("ONOMA_BENCH_FOLDER")) return lists_in(folder);
  std::map<std::string, Names> lists;
  for (const WordList& list : starter_project().lists) lists[list.name] = distinct_names(list.entries);
  return lists;
}

Spelled letters_of(std::span<const std::string> names, Alphabet& alphabet) {
  Spelled words(names.size());
  for (size_t name = 0; name < names.size(); ++name) alphabet.read(lower_case(names[name]), words[name]);
  return words;
}

bool has_twin(const std::u32string& word, const Spelled& others) {
  return std::ranges::any_of(others, [&](Word other) { return one_letter_apart<Letter>(word, other); });
}

double mean_length(const Spelled& words) {
  double letters = 0;
  for (const auto& word : words) letters += static_cast<double>(word.size());
  return letters / static_cast<double>(words.size());
}

/// Learns from the first `size` names, and draws 100 of 4 to 14 letters. Nothing if there are not so many.
Figures measure(const Names& names, size_t size, const Method& method, const Random& random) {
  constexpr size_t kBatch = 100;
  constexpr size_t kRepeatedDraws = 20'000;
  const auto pool = Compiler().pool({{{"half", Entries(first_entries(names, size))}}, method, {4, 14}});
  Alphabet alphabet;
  const Spelled drawn = letters_of(Generator(pool, random).take(kBatch), alphabet);
  if (drawn.size() < kBatch) return {};
  Spelled source = letters_of(std::span(names).first(size), alphabet);
  const Spelled rest = letters_of(std::span(names).subspan(size), alphabet);

  Figures figures;
  std::map<std::u32string, int> endings;
  for (const std::u32string& word : drawn) {
    const bool is_scrap = std::ranges::any_of(source, [&](Word name) { return name.find(word) != Word::npos; });
    figures["hits"] += !is_scrap && std::ranges::count(rest, word) > 0 ? 1 : 0;
    figures["scraps"] += is_scrap ? 1 : 0;
    figures["near_copies"] += has_twin(word, source) ? 1 : 0;
    figures["twins"] += has_twin(word, drawn) ? 1 : 0;
    figures["stutters"] += stutters(word) ? 1 : 0;
    ++endings[word.substr(word.size() - 3)];
  }
  std::vector<int> rhymes(3);
  for (const auto& [ending, count] : endings) rhymes.push_back(count);
  std::ranges::sort(rhymes, std::greater());
  figures["rhyme_share"] = rhymes[0] + rhymes[1] + rhymes[2];

  std::erase_if(source, [](Word name) { return name.size() < 4 || name.size() > 14; });
  if (!source.empty()) {
    figures["length"] = 100 * mean_length(drawn) / mean_length(source);
    figures["length_astray"] = std::abs(figures["length"] - 100) > 10 ? 100 : 0;
  }

  std::map<std::string, double> shares;
  for (const std::string& name : Generator(pool, random, Repeats::Allowed).take(kRepeatedDraws)) {
    shares[name] += 100.0 / kRepeatedDraws;
    figures["commonest"] = std::max(figures["commonest"], shares[name]);
  }
  return figures;
}

/// Hits are the sum over the lists, "commonest" is the worst of any, and the rest are means, in percent. A `size` of 0
/// stands for half of a list.
void quality(benchmark::State& state, const Method& method, size_t size) {
  constexpr int kSplits = 10;
  constexpr size_t kLargestHalf = 800;
  for ([[maybe_unused]] auto round : state) {
    Figures sums;
    double batches = 0;
    for (const auto& [title, names] : real_lists()) {
      for (int split = 0; split < kSplits; ++split) {
        const Random random(std::to_string(split), title);
        const size_t half = std::min(size > 0 ? size : kLargestHalf, names.size() / 2);
        const Figures figures = measure(shuffled(names, random), half, method, random);
        for (const auto& [key, value] : figures)
          sums[key] = key == "commonest" ? std::max(sums[key], value) : sums[key] + value;
        batches += figures.empty() ? 0 : 1;
      }
    }
    for (const auto& [key, sum] : sums)
      state.counters[key] = sum / (key == "hits" ? kSplits : key == "commonest" ? 1 : batches);
  }
}

BENCHMARK_CAPTURE(quality, whole_names, WholeNameSettings(), 0)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(quality, smoothed_chain, MarkovSettings(), 0)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(quality, whole_names_from_20, WholeNameSettings(), 20)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(quality, smoothed_chain_from_20, MarkovSettings(), 20)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace onoma::testing
