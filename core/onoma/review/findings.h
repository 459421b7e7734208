#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/project/project.h"

namespace onoma {

/// Something about a name that a designer should look at.
struct Finding {
  enum class Kind : uint8_t { Offensive, Duplicate, Confusable };

  Kind kind;
  std::string name;
  std::string with;  ///< the offensive word, or the earlier name
  bool with_reserved = false;

  std::string_view kind_name() const;

  /// "Sawron may be confused with Sauron".
  std::string text() const;

  bool operator==(const Finding&) const = default;
};

/// In the order of the names. Each name is paired with at most one other, a reserved name or else the earliest that it
/// repeats or resembles. The project gives those, the screen's words and the names' sounds.
std::vector<Finding> review(std::span<const std::string> names, const Project& project, const Task& task = {});

/// Of all the project's sets together, without their rejected names.
std::vector<Finding> review_sets(const Project& project, const Task& task = {});

}  // namespace onoma
