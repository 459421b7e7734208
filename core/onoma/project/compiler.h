#pragma once

#include <memory>
#include <mutex>
#include <variant>
#include <vector>

#include "onoma/lists/blend.h"
#include "onoma/markov/training.h"
#include "onoma/project/project.h"
#include "onoma/rules/pool.h"

namespace onoma {

/// Everything that decides a style's names, with no reference left to the project. Equal recipes give equal pools.
struct Recipe {
  Blend blend;
  std::variant<MarkovSettings, ListMethod> method;
  Rules rules;

  bool operator==(const Recipe&) const = default;
};

/// Throws Error if the style picks from a list that the project lacks.
Recipe recipe_of(const Project& project, const Style& style);

/// Turns recipes into pools, and remembers the latest result of each stage, so that an edit redoes only what depends on
/// it. Threads may share one.
class Compiler {
 public:
  std::shared_ptr<const Training> training(const Blend& blend, const MarkovSettings& settings, const Task& task = {});
  std::shared_ptr<const Model> model(const Recipe& recipe, const Task& task = {});
  std::shared_ptr<const Pool> pool(const Recipe& recipe, const Task& task = {});

 private:
  template <class Result>
  struct Latest {
    Recipe recipe;
    std::shared_ptr<const Result> result;
  };

  /// The remembered result if `serves` accepts it, or else what `make` returns. No lock is held while that runs.
  template <class Result, class Serves, class Make>
  std::shared_ptr<const Result> reuse(Latest<Result>& latest, const Recipe& recipe, Serves serves, Make make);

  std::mutex mutex_;
  Latest<Training> training_;
  Latest<Model> model_;
  Latest<Pool> pool_;
};

}  // namespace onoma
