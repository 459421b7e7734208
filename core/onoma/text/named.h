#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "onoma/text/letters.h"

// Finding things by their `name`, as a reader would.
namespace onoma {

inline bool same_name(std::string_view left, std::string_view right) {
  return left == right || caseless(left) == caseless(right);
}

/// The item of that name, or null.
template <class Items>
auto* find_named(Items& items, std::string_view name) {
  for (auto& item : items) {
    if (same_name(item.name, name)) return &item;
  }
  return static_cast<decltype(items.data())>(nullptr);
}

/// The one of `known` that `written` is most likely a slip for, if any.
std::string likeliest(std::string_view written, const std::vector<std::string>& known);

/// `wanted`, or else the first of "wanted 2", "wanted 3" and so on that is free.
template <class Items>
std::string unused_name(const Items& items, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; find_named(items, name) != nullptr; ++number) name = wanted + " " + std::to_string(number);
  return name;
}

}  // namespace onoma
