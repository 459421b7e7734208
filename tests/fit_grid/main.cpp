// Fits the default grid, and reports how fits of the same kind do on data that they were not given.

#include <cmath>
#include <cstdio>
#include <exception>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "onoma/base/files.h"
#include "tests/fit_grid/fit.h"

namespace onoma::fit_grid {
namespace {

constexpr size_t kFolds = 4;

constexpr const char* kCredit =
    R"(# The weights of the default grid, in thousandths: for likeness, then for alignment. `./dev fit-grid` writes this file.
# Fitted to a sample of the Benchmark Database for Phonetic Alignments (Johann-Mattis List and Jelena Prokić, CC-BY-4.0),
# to ratings by Paul Vitz and Brenda Winkler (1973; transcribed by Allison Parrish and Rahul Sharma), and to
# tests/fit_grid/preferences.tsv.
)";

bool any(size_t) { return true; }

void report_on_held_out_families(const Examples& examples) {
  size_t exact = 0;
  for (size_t fold = 0; fold < kFolds; ++fold) {
    const auto is_used = [&](size_t family) { return family % kFolds != fold; };
    const auto costs = costs_under(examples, fit(examples, is_used, any));
    for (const Aligned& example : examples.aligned) {
      if (!is_used(example.family) && aligns_exactly(example, costs)) ++exact;
    }
  }
  fmt::print("Pairs of held-out families aligned exactly: {:.1f}%\n",
             100 * static_cast<double>(exact) / static_cast<double>(examples.aligned.size()));
}

void report_on_ratings(const Examples& examples, std::span<const double> weights) {
  for (size_t held = 0; held < examples.rating_sets.size(); ++held) {
    const auto r = [&](std::span<const double> some) {
      return correlation(examples.rating_sets[held], costs_under(examples, some));
    };
    fmt::print("Ratings, set {}: r = {:.3f} when held out, {:.3f} when fitted\n", held + 1,
               r(fit(examples, any, [&](size_t set) { return set != held; })), r(weights));
  }
}

void run(const char* folder, const char* preferences, const char* output) {
  const Examples for_likeness(GridJob::Likeness, folder, preferences);
  const Examples for_alignment(GridJob::Alignment, folder, preferences);
  const std::vector<double> likeness = fit(for_likeness, any, any);
  const std::vector<double> alignment = fit(for_alignment, any, any);
  report_on_ratings(for_likeness, likeness);
  report_on_held_out_families(for_alignment);
  const std::vector<std::string> names = grid_weight_names();
  std::string text = kCredit;
  for (size_t at = 0; at < names.size(); ++at)
    text += fmt::format("{} {} {}\n", std::lround(likeness[at] * 1000), std::lround(alignment[at] * 1000), names[at]);
  write_file(output, text);
}

}  // namespace
}  // namespace onoma::fit_grid

int main(int count, char** arguments) try {
  if (count != 4) {
    std::fputs("Usage: onoma-fit-grid DATA_FOLDER PREFERENCES WEIGHTS\n", stderr);
    return 2;
  }
  onoma::fit_grid::run(arguments[1], arguments[2], arguments[3]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
