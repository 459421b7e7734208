#include "onoma/compile/scoring.h"

#include <fmt/format.h>

#include "onoma/base/error.h"

namespace onoma {

namespace {

/// The sounds of up to a few thousand of the entries, spread over the list, as a spelling table reads them. Entries
/// that it cannot read are left out.
std::vector<Sounds> sample_sounds(const Entries& entries, const Speller& speller, const Task& task) {
  constexpr size_t kSampleSize = 3000;
  std::vector<Sounds> names;
  std::string problem;
  for (size_t row = 0; row < entries.size(); row += 1 + entries.size() / kSampleSize) {
    task.tick(names.size(), kSampleSize);
    try {
      names.push_back(sounds_of(speller.read(entries[row].name)));
    } catch (const Error& error) {
      problem = error.what();
    }
  }
  if (names.empty() && !problem.empty()) throw Error(problem);
  return names;
}

}  // namespace

Scoring::Scoring(const Project& project) : grid(project.phonetics.grid) {
  if (grid.company.empty()) return;
  const WordList* list = find_named(project.lists, grid.company);
  if (list == nullptr)
    throw Error(
        fmt::format("The grid takes its neighbours from the word list {}, which is not in the project. Choose another.",
                    in_quotes(grid.company)));
  company = list->entries;
  spelling = project.phonetics.spelling_for(project.phonetics.language);
}

std::shared_ptr<const Scorer> Scoring::scorer(const Task& task) const {
  std::shared_ptr<Cooccurrence> pairs;
  if (!company.empty()) {
    pairs = std::make_shared<Cooccurrence>();
    for (const Sounds& name : sample_sounds(company, Speller(spelling), task)) pairs->add(name);
  }
  return std::make_shared<const Scorer>(grid, pairs);
}

}  // namespace onoma
