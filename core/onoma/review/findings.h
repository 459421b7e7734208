#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "onoma/phonetics/phonetics.h"
#include "onoma/text/task.h"

namespace onoma {

/// Something about a name that a designer should look at.
struct Finding {
  enum class Kind : uint8_t { Offensive, Duplicate, Confusable };

  Kind kind;
  std::string name;
  std::string with;  ///< the offensive word, or the earlier name

  std::string_view kind_name() const;

  /// "Sawron may be confused with Sauron".
  std::string text() const;

  bool operator==(const Finding&) const = default;
};

/// In the order of the names. Each name is paired with at most one other, the earliest that it repeats or resembles.
/// Names are heard as they are stored, or else as the project's spelling table reads them.
std::vector<Finding> review(std::span<const std::string> names, const Phonetics& phonetics, const Task& task = {});

}  // namespace onoma
