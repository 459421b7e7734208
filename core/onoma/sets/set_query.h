#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/project/columns.h"

// Questions about a set, for its editor.
namespace onoma {

struct SetQuery {
  /// Every word must be in the name, style or note, or be a whole tag or the id, whatever the case and accents.
  std::string search;
  std::optional<Standing> state;
  SetColumn order = SetColumn::Id;
  bool descending = false;

  bool operator==(const SetQuery&) const = default;
};

/// The rows that match, in order.
std::vector<uint32_t> find_rows(const SharedRows<KeptName>& names, const SetQuery& query, const Task& task = {});

struct SetTally {
  std::array<size_t, kStandingNames.size()> by_state{};
  std::map<std::string, size_t> by_style;

  /// How many names Fill would draw under a recipe.
  size_t missing_from(std::span<const Portion> recipe) const;

  size_t count(Standing state) const { return by_state[static_cast<size_t>(state)]; }
};

SetTally tally(const SharedRows<KeptName>& names);

}  // namespace onoma
