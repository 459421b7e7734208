#include "onoma/rules/name_table.h"

#include "onoma/automaton/alias.h"

namespace onoma {

bool NameTable::suits(const Pool& pool) {
  constexpr double kMostNames = 500'000;
  constexpr double kMostLetters = 32'000'000;
  const double names = pool.exact_count().value_or(0);
  return names > 0 && names <= kMostNames && names * static_cast<double>(pool.candidates().longest()) <= kMostLetters;
}

NameTable::NameTable(const Pool& pool, const Task& task) {
  std::vector<double> masses;
  for (const auto& [name, odds] : pool.list_names(task)) {
    const Span span{static_cast<uint32_t>(text_.size()), static_cast<uint32_t>(name.size())};
    slots_.push_back({0, {span, span}});
    masses.push_back(odds);
    text_ += name;
  }
  AliasBuilder().build(masses, [&](uint32_t slot, uint32_t threshold, uint32_t other) {
    slots_[slot].threshold = threshold;
    slots_[slot].names[1] = slots_[other].names[0];
  });
}

}  // namespace onoma
