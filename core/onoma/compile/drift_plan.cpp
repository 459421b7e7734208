#include "onoma/compile/drift_plan.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/compile/evolve_plan.h"

namespace onoma {

Drift DriftPlan::follow(std::span<const Seed> names, const Visit& visit) const {
  Drift drift(phonetics.grid, phonetics.spelling_for(phonetics.language), eras, Random(seed));
  for (const Seed& name : names) visit(drift.follow(name));
  return drift;
}

Drift DriftPlan::follow(const Entries& entries, size_t most, const Visit& visit, const Task& task) const {
  const Speller speller(phonetics.spelling_for(phonetics.language));
  Drift drift = follow({}, visit);
  const size_t count = std::min(most, entries.size());
  size_t unread = 0;
  for (size_t row = 0; row < count; ++row) {
    task.report(row, count);
    std::vector<Stage> stages;
    try {
      stages = drift.follow(seed_of(entries[row].name, phonetics, speller));
    } catch (const Error&) {
      if (++unread == count) throw;
      stages = drift.follow({entries[row].name});
    }
    visit(std::move(stages));
  }
  return drift;
}

WordList DriftPlan::late_list(const std::string& origin, const Entries& entries, const Task& task) const {
  std::vector<Entry> late;
  const auto add = [&](const std::vector<Stage>& stages) {
    Entry& entry = late.emplace_back(entries[late.size()]);
    if (name_problem(stages.back().name).empty()) entry.name = stages.back().name;
    if (const std::string problem = name_problem(entry.name); !problem.empty()) throw Error(problem);
  };
  follow(entries, entries.size(), add, task);
  return {.name = tidy("Late " + origin),
          .note = fmt::format("{} after {} of drift.", origin, counted(eras, "era")),
          .entries = Entries(std::move(late))};
}

}  // namespace onoma
