#pragma once

#include <optional>
#include <string>

#include <tsl/robin_set.h>

#include "onoma/rules/pool.h"

namespace onoma {

/// Those of a pool's names that its method judges worth shipping, as they are spelled.
class GoodNames {
 public:
  explicit GoodNames(const Pool& pool);

  /// Nothing if the method does not judge.
  std::optional<size_t> count() const { return judged_ ? std::optional(names_.size()) : std::nullopt; }

  /// True of any name if the method does not judge.
  bool has(const std::string& name) const { return !judged_ || names_.contains(name); }

 private:
  bool judged_;
  tsl::robin_set<std::string, Hash> names_;
};

/// To two digits, as a judgement is no more exact: "about 1,200 good names".
std::string about_good_names(size_t count);

}  // namespace onoma
