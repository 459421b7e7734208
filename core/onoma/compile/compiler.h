#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "onoma/grammar/checked_grammar.h"
#include "onoma/lists/blend.h"
#include "onoma/markov/training.h"
#include "onoma/project/project.h"
#include "onoma/rules/pool.h"

namespace onoma {

/// Everything that decides a style's names. Equal recipes give equal pools.
struct Recipe {
  Blend blend;
  Method method;
  Rules rules;

  /// For a grammar: its own name, and the styles and lists that it may draw from. An evolve style's library holds the
  /// project's sounds, and the lists that it takes habits from.
  std::string name;
  Project library;

  bool operator==(const Recipe&) const = default;
};

/// Throws Error if the style picks from a list that the project lacks.
Recipe recipe_of(const Project& project, const Style& style);

/// Turns recipes into pools, and remembers the latest result of each stage, so that an edit redoes only what depends on
/// it. Threads may share one.
class Compiler {
 public:
  std::shared_ptr<const Training> training(const Blend& blend, const MarkovSettings& settings,
                                           Training::Orders orders = Training::Orders::Compared, const Task& task = {});

  /// For a grammar's recipe. Its faults are among its problems, and are not thrown.
  std::shared_ptr<const CheckedGrammar> grammar(const Recipe& recipe, const Task& task = {});

  std::shared_ptr<const Model> model(const Recipe& recipe, const Task& task = {});
  std::shared_ptr<const Pool> pool(const Recipe& recipe, const Task& task = {});

 private:
  template <class Result>
  struct Latest {
    Recipe recipe;
    std::shared_ptr<const Result> result;
  };
  using Imports = std::vector<std::shared_ptr<const Import>>;
  struct KnownImport {
    Recipe recipe;  // a grammar's without its library, which changes with every key; `imports` stands for the part that
                    // matters
    Imports imports;
    std::shared_ptr<const Import> import;
  };
  /// One walk down a grammar's references.
  struct Descent {
    const Project& library;
    const Task& task;
    std::vector<std::string> path;
    std::map<std::string, std::shared_ptr<const Import>> found;
  };

  /// The remembered result if `serves` accepts it, or else what `make` returns. No lock is held while that runs.
  template <class Result, class Serves, class Make>
  std::shared_ptr<const Result> reuse(Latest<Result>& latest, const Recipe& recipe, Serves serves, Make make);

  std::shared_ptr<const CheckedGrammar> check(const Recipe& recipe, Descent& descent);
  std::shared_ptr<const Import> import(const std::string& name, Descent& descent);

  std::mutex mutex_;
  Latest<Training> training_;
  Latest<CheckedGrammar> grammar_;
  Latest<Model> model_;
  Latest<Pool> pool_;
  std::map<std::string, KnownImport> imports_;
};

}  // namespace onoma
