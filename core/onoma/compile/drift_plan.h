#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/evolve/drift.h"
#include "onoma/lists/word_list.h"
#include "onoma/phonetics/phonetics.h"

namespace onoma {

/// Everything that decides how names drift.
struct DriftPlan {
  using Visit = std::function<void(std::vector<Stage>)>;

  Phonetics phonetics;  ///< its language is the one that reads and spells the names
  int eras = 0;
  std::string seed;  ///< of the random history

  /// Each of these visits the stages of every name in turn, and returns the history that they went through.
  Drift follow(std::span<const Seed> names, const Visit& visit) const;

  /// For the first `most` entries. One that cannot be read, or grows too long, stays as it is. If all do, that throws
  /// Error.
  Drift follow(const Entries& entries, size_t most, const Visit& visit, const Task& task) const;

  /// The names of the last era, with their weights and tags. Throws Error if no list could hold one.
  WordList late_list(const std::string& origin, const Entries& entries, const Task& task) const;

  bool operator==(const DriftPlan&) const = default;
};

}  // namespace onoma
