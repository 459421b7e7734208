#include "onoma/sets/grow.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr size_t kFewestForAFullList = 50;

template <class Visit>
void for_each_picked(const Project& project, const Pick& pick, Visit visit) {
  const WordList* list = find_named(project.lists, pick.list);
  if (list == nullptr) return;
  list->entries.for_each([&](size_t, const Entry& entry) {
    if (entry.weight > 0 && entry.tags.includes(pick.tags)) visit(entry);
  });
}

/// Caseless, and no more than make a full list.
std::set<std::string> source_names(const Project& project, const Style& style) {
  std::set<std::string> names;
  for (const Pick& pick : style.source) {
    for_each_picked(project, pick, [&](const Entry& entry) {
      if (names.size() < kFewestForAFullList) names.insert(caseless(entry.name));
    });
  }
  return names;
}

std::vector<std::string> kept_besides(const Project& project, const Style& style, std::set<std::string> known) {
  std::vector<std::string> names;
  for (const NameSet& set : project.sets) {
    set.names.for_each([&](size_t, const KeptName& kept) {
      if (kept.state == Standing::Locked && same_name(kept.style, style.name) && name_problem(kept.name).empty() &&
          known.insert(caseless(kept.name)).second)
        names.push_back(kept.name);
    });
  }
  return names;
}

}  // namespace

std::optional<Thinness> thinness_of(const Project& project, const Style& style) {
  if (!traits_of(style.method).learns) return std::nullopt;
  const std::set<std::string> names = source_names(project, style);
  if (names.empty() || names.size() == kFewestForAFullList) return std::nullopt;
  return Thinness{names.size(), kept_besides(project, style, names).size()};
}

void grow_source(Project& project, size_t style) {
  const Style& grown = project.styles[style];
  if (!thinness_of(project, grown)) return;
  const Pick& pick = *std::ranges::max_element(grown.source, {}, &Pick::share);
  std::vector<double> weights;
  for_each_picked(project, pick, [&](const Entry& entry) { weights.push_back(entry.weight); });
  if (weights.empty()) return;
  std::ranges::sort(weights);
  std::vector<Entry> added;
  for (std::string& name : kept_besides(project, grown, source_names(project, grown)))
    added.push_back({std::move(name), weights[weights.size() / 2], pick.tags});
  Entries& entries = find_named(project.lists, pick.list)->entries;
  entries = entries.appended(std::move(added));
}

}  // namespace onoma
