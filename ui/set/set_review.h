#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "onoma/review/findings.h"
#include "ui/desk.h"

namespace onoma::ui {

/// What a review of every set together has to say about one of them.
struct SetReview {
  struct Problem {
    Finding finding;
    uint32_t id;  ///< of the name to change: one in this set, and if it can be, one that is not locked
  };

  static SetReview of(const std::pair<Project, size_t>& project_and_set, const Task& task);

  /// "Close to Katrina", or null.
  const std::string* remark_on(const std::string& name) const;

  /// Lists the problems. Returns the id of a name that is clicked.
  std::optional<uint32_t> draw(Desk& desk) const;

  std::vector<Problem> problems;
  std::map<std::string, std::string> remarks;
};

}  // namespace onoma::ui
