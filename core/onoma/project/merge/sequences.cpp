#include "onoma/project/merge/sequences.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <string_view>
#include <unordered_set>
#include <utility>

namespace onoma::merging {
namespace {

using KeySet = std::unordered_set<std::string_view>;

bool is_reordered(const Keys& base, const Keys& side) {
  const auto shared = [](const Keys& keys, const Keys& other) {
    const KeySet known(other.begin(), other.end());
    std::vector<std::string_view> found;
    std::ranges::copy_if(keys, std::back_inserter(found), [&](std::string_view key) { return known.contains(key); });
    return found;
  };
  return shared(base, side) != shared(side, base);
}

/// For each line of the base that a longest common subsequence keeps, its place in the side.
std::map<size_t, size_t> kept_lines(const Keys& base, const Keys& side) {
  std::map<size_t, size_t> kept;
  size_t start = 0;
  for (; start < std::min(base.size(), side.size()) && base[start] == side[start]; ++start) kept[start] = start;
  size_t rows = base.size() - start;
  size_t columns = side.size() - start;
  for (; rows > 0 && columns > 0 && base[start + rows - 1] == side[start + columns - 1]; --rows) {
    --columns;
    kept[start + rows - 1] = start + columns;
  }

  // Past this, the whole middle counts as changed. That can make a conflict, but never a wrong merge.
  constexpr size_t kMostCells = 25'000'000;
  if (rows * columns > kMostCells) return kept;
  std::vector<uint16_t> table((rows + 1) * (columns + 1));
  const auto longest = [&](size_t row, size_t column) -> uint16_t& { return table[row * (columns + 1) + column]; };
  const auto equal = [&](size_t row, size_t column) { return base[start + row - 1] == side[start + column - 1]; };
  for (size_t row = 1; row <= rows; ++row) {
    for (size_t column = 1; column <= columns; ++column) {
      longest(row, column) = equal(row, column) ? static_cast<uint16_t>(longest(row - 1, column - 1) + 1)
                                                : std::max(longest(row - 1, column), longest(row, column - 1));
    }
  }
  for (size_t row = rows, column = columns; row > 0 && column > 0;) {
    if (equal(row, column)) {
      --row;
      --column;
      kept[start + row] = start + column;
    } else if (longest(row - 1, column) >= longest(row, column - 1)) {
      --row;
    } else {
      --column;
    }
  }
  return kept;
}

/// By each boundary between lines of the base that is still one in the side, the lines that the side put in there.
std::map<size_t, Lines> boundaries(const Keys& base, const Keys& side) {
  std::map<size_t, size_t> kept = kept_lines(base, side);
  kept[base.size()] = side.size();
  std::map<size_t, Lines> found;
  size_t base_start = 0;
  size_t side_start = 0;
  for (const auto& [base_end, side_end] : kept) {
    found[base_start] = {side_start, side_start};
    // As many lines as there were count as changed one by one.
    if (base_end - base_start == side_end - side_start) {
      for (size_t step = 1; base_start + step < base_end; ++step)
        found[base_start + step] = {side_start + step, side_start + step};
    }
    found[base_end] = {base_end == base_start ? side_start : side_end, side_end};
    base_start = base_end + 1;
    side_start = side_end + 1;
  }
  return found;
}

}  // namespace

Keys merged_order(const Versions<Keys>& keys) {
  const bool theirs_leads = is_reordered(keys.base, keys.theirs) && !is_reordered(keys.base, keys.ours);
  const Keys& leader = theirs_leads ? keys.theirs : keys.ours;
  const KeySet in_leader(leader.begin(), leader.end());
  const KeySet in_base(keys.base.begin(), keys.base.end());
  std::map<std::string_view, Keys> before;
  Keys waiting;
  for (const std::string& key : theirs_leads ? keys.ours : keys.theirs) {
    if (!in_leader.contains(key)) {
      waiting.push_back(key);
    } else if (!waiting.empty() && in_base.contains(key)) {
      before[key] = std::exchange(waiting, {});
    }
  }
  Keys order;
  for (const std::string& key : leader) {
    const auto others = before.find(key);
    if (others != before.end()) order.insert(order.end(), others->second.begin(), others->second.end());
    order.push_back(key);
  }
  order.insert(order.end(), waiting.begin(), waiting.end());
  return order;
}

std::vector<Versions<Lines>> corresponding_stretches(const Versions<Keys>& lines) {
  const std::map<size_t, Lines> in_theirs = boundaries(lines.base, lines.theirs);
  std::vector<Versions<Lines>> stretches;
  Versions<size_t> done{0, 0, 0};
  const auto cut_at = [&](size_t base, size_t ours, size_t theirs) {
    stretches.push_back({{done.base, base}, {done.ours, ours}, {done.theirs, theirs}});
    done = {base, ours, theirs};
  };
  for (const auto& [base, ours] : boundaries(lines.base, lines.ours)) {
    if (!in_theirs.contains(base)) continue;
    cut_at(base, ours.begin, in_theirs.at(base).begin);
    cut_at(base, ours.end, in_theirs.at(base).end);
  }
  return stretches;
}

}  // namespace onoma::merging
