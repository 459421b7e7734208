#pragma once

#include <string>

#include "onoma/text/letters.h"

namespace onoma::testing {

/// Whether two ASCII names are the same but for case, and for one letter changed, added or dropped at most.
inline bool are_twins(std::string one, std::string other) {
  one = lower_case(one);
  other = lower_case(other);
  while (!one.empty() && !other.empty() && one.back() == other.back()) {
    one.pop_back();
    other.pop_back();
  }
  while (!one.empty() && !other.empty() && one.front() == other.front()) {
    one.erase(0, 1);
    other.erase(0, 1);
  }
  return one.size() <= 1 && other.size() <= 1;
}

}  // namespace onoma::testing
