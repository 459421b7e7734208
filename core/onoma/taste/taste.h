#pragma once

#include <string>
#include <vector>

#include "onoma/base/shared.h"

namespace onoma {

using SharedNames = Shared<std::vector<std::string>>;

/// What a designer has told a style that they like. It changes the odds of names, where a rule forbids them.
struct Taste {
  static constexpr double kStrongest = 2;

  SharedNames liked;      ///< the latest last
  SharedNames disliked;   ///< likewise; neither these nor their twins are offered
  SharedNames forgotten;  ///< locked or rejected in some set, but not to be learned from
  double strength = 1;    ///< how far the names above move the odds; 0 for not at all

  // Pieces, written as in a rule.
  std::string favoured_starts;
  std::string favoured_ends;

  /// Calls visit(key, field), followed by a number's lowest and highest values.
  static void visit_fields(auto& taste, auto visit) {
    visit("strength", taste.strength, 0.0, kStrongest);
    visit("favoured_starts", taste.favoured_starts);
    visit("favoured_ends", taste.favoured_ends);
    visit("liked", taste.liked);
    visit("disliked", taste.disliked);
    visit("forgotten", taste.forgotten);
  }

  bool operator==(const Taste&) const = default;
};

}  // namespace onoma
