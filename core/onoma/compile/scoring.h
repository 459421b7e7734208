#pragma once

#include <memory>
#include <string>

#include "onoma/base/task.h"
#include "onoma/lists/word_list.h"
#include "onoma/phonetics/scorer.h"
#include "onoma/project/project.h"

namespace onoma {

/// Everything that decides a project's scores.
struct Scoring {
  /// Throws Error if the grid takes its company from a list that the project lacks.
  explicit Scoring(const Project& project);

  std::shared_ptr<const Scorer> scorer(const Task& task = {}) const;

  Grid grid;
  Entries company;
  Spelling spelling;  ///< by which the company is read

  bool operator==(const Scoring&) const = default;
};

}  // namespace onoma
