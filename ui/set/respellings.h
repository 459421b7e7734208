#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "onoma/project/project.h"
#include "ui/job.h"

namespace onoma::ui {

/// The respellings of those rows of a set that are in view, since a set may be far too long to read whole.
class Respellings {
 public:
  explicit Respellings(Scheduler& scheduler) : job_(scheduler) {}

  /// Empty until it has been worked out, which update starts.
  std::string_view of(const KeptName& kept);

  /// Call once a frame, after the rows have been drawn.
  void update(const Project& project);

 private:
  using ByNameAndStyle = std::map<std::pair<std::string, std::string>, std::string>;

  std::vector<KeptName> in_view_;
  Job<std::pair<Project, std::vector<KeptName>>, ByNameAndStyle> job_;
};

}  // namespace onoma::ui
