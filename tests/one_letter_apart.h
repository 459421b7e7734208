#pragma once

#include <algorithm>
#include <string_view>

namespace onoma::testing {

/// Whether one letter changed, added or dropped turns one word into the other.
template <class Letter>
bool one_letter_apart(std::basic_string_view<Letter> longer, std::basic_string_view<Letter> shorter) {
  if (longer.size() < shorter.size()) std::swap(longer, shorter);
  if (longer == shorter || longer.size() > shorter.size() + 1) return false;
  const auto same = static_cast<size_t>(std::ranges::mismatch(longer, shorter).in1 - longer.begin());
  return longer.substr(same + 1) == shorter.substr(longer.size() == shorter.size() ? same + 1 : same);
}

}  // namespace onoma::testing
