#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tsl/robin_map.h>

#include "onoma/evolve/habitat.h"

// What draws a search towards the names that the designer wants.
namespace onoma {

/// About how many letters must change for a word to pass the rules on its length, start, end, contents and pattern.
size_t distance_from_rules(const RuleSet& rules, Word word);

/// What the liked and disliked names show about the variants of one seed.
class Appeal {
 public:
  /// `seed` is in its plain form.
  Appeal(const Taste& taste, std::string_view seed);

  /// In the units of a rewrite's cost: more than 0 for a name that shares a change with those that are liked, or has a
  /// favoured start or end, and less for one that shares a change with those that are not.
  double of(std::string_view letters, std::string_view plain) const;

 private:
  tsl::robin_map<uint64_t, double> by_triple_;  // only those that the seed lacks
  std::vector<std::string> starts_;
  std::vector<std::string> ends_;
};

}  // namespace onoma
