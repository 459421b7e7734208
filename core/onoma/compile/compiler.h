#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "onoma/compile/style_spec.h"
#include "onoma/grammar/checked_grammar.h"
#include "onoma/markov/training.h"
#include "onoma/rules/pool.h"
#include "onoma/taste/learn.h"

namespace onoma {

struct SourceIndex;
class WholeNames;

/// Turns specs into pools, and remembers the latest result of each stage, so that an edit redoes only what depends on
/// it. Threads may share one.
class Compiler {
 public:
  std::shared_ptr<const Training> training(const Blend& blend, const MarkovSettings& settings,
                                           Training::Orders orders = Training::Orders::Compared, const Task& task = {});

  std::shared_ptr<const SourceIndex> source_index(const Blend& blend, const Task& task = {});

  /// For a spec of that method, without taste.
  std::shared_ptr<const WholeNames> whole_names(const StyleSpec& spec, const Task& task = {});

  /// For a grammar's spec. Its faults are among its problems, and are not thrown.
  std::shared_ptr<const CheckedGrammar> grammar(const StyleSpec& spec, const Task& task = {});

  /// What the spec's likes and dislikes show.
  std::shared_ptr<const Leanings> leanings(const StyleSpec& spec, const Task& task = {});

  std::shared_ptr<const Model> model(const StyleSpec& spec, const Task& task = {});
  std::shared_ptr<const Pool> pool(const StyleSpec& spec, const Task& task = {});

 private:
  template <class Result>
  struct Latest {
    StyleSpec spec;
    std::shared_ptr<const Result> result;
  };
  using Imports = std::vector<std::shared_ptr<const Import>>;
  struct KnownImport {
    StyleSpec spec;  // a grammar's without its library, which changes with every key; `imports` stands for the part
                     // that matters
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
  std::shared_ptr<const Result> reuse(Latest<Result>& latest, const StyleSpec& spec, Serves serves, Make make);

  /// For a spec without taste.
  std::shared_ptr<const Model> plain_model(const StyleSpec& spec, const Task& task);

  std::shared_ptr<const CheckedGrammar> check(const StyleSpec& spec, Descent& descent);
  std::shared_ptr<const Import> import(const std::string& name, Descent& descent);

  std::mutex mutex_;
  Latest<Training> training_;
  Latest<SourceIndex> source_index_;
  Latest<WholeNames> whole_names_;
  Latest<CheckedGrammar> grammar_;
  Latest<Model> plain_model_;
  Latest<std::vector<std::string>> usual_names_;
  Latest<Leanings> leanings_;
  Latest<Model> model_;
  Latest<Pool> pool_;
  std::map<std::string, KnownImport> imports_;
};

}  // namespace onoma
