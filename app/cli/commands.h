#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "onoma/evolve/settings.h"
#include "onoma/export/exporter.h"
#include "onoma/grammar/invent.h"

namespace onoma::cli {

enum class Exit : uint8_t { Done = 0, BadInput = 1, BadUsage = 2, TooFewNames = 3, FoundSomething = 4 };

/// Options that do not go together.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The command line as it was given. What is unset keeps the default, or the value that a project's style has.
struct Options {
  std::string list;
  std::string markov;
  std::string grammar;
  std::string rule;
  std::optional<std::string> pattern;
  bool even = false;
  std::string style;
  std::string project;
  std::vector<std::string> tags;
  std::string encoding;

  std::optional<int> order;
  std::optional<int> step;
  std::optional<double> temperature;
  bool no_smoothing = false;
  bool uniform = false;
  bool restart = false;

  std::optional<int> min;
  std::optional<int> max;
  std::vector<std::string> starts;
  std::vector<std::string> ends;
  std::vector<std::string> contains;
  std::vector<std::string> excludes;
  std::vector<std::string> moulds;
  bool source_moulds = false;
  std::optional<std::string> match;
  bool allow_source = false;
  bool no_screen = false;

  int64_t how_many = 20;
  std::optional<std::string> seed;
  bool repeats = false;
  Format format = Format::Text;
  std::string output;
  std::string held_out;
  std::string set;
  std::string reserved;
  bool allow_close = false;
  std::vector<std::string> compared;
  LanguageTaste taste;

  std::optional<std::string> first_name;
  std::optional<std::string> second_name;
  std::string pairs;
  std::string grid;
  std::string gap;
  std::vector<std::string> changes;
  bool ascii = false;
  bool letters = false;
  std::string language;
  bool json = false;

  EvolveSettings evolving;
  std::string similarity;
  std::string like;
  int eras = 5;
};

// Each throws Error for bad input and UsageError for bad usage.
Exit generate(const Options& options);
Exit count(const Options& options);
Exit score(const Options& options);
Exit invent(const Options& options);
Exit align(const Options& options);
Exit evolve(const Options& options);
Exit drift(const Options& options);
Exit check(const Options& options);
Exit styles(const Options& options);
Exit compare(const Options& options);
Exit new_project(const Options& options);
Exit fill(const Options& options);
Exit export_names(const Options& options);
Exit import_sheet(const Options& options);

}  // namespace onoma::cli
