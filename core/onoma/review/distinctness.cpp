#include "onoma/review/distinctness.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/phonetics/habits.h"
#include "onoma/project/compiler.h"
#include "onoma/rules/generator.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// A style's habits, learned from most of a sample, and the rest of the sample to try on any style.
struct Culture {
  Habits habits;
  std::vector<std::pair<std::string, Tokens>> tried;

  /// Each of `other`'s tried names with how strange it is here, the least strange first.
  std::vector<std::pair<double, const std::string*>> judge(const Culture& other) const {
    std::vector<std::pair<double, const std::string*>> judged;
    for (const auto& [name, letters] : other.tried) judged.emplace_back(habits.judge(letters, {}).surprise, &name);
    std::ranges::sort(judged);
    return judged;
  }
};

Culture culture_of(const Project& project, const Style& style, Compiler& compiler, const Task& task) {
  constexpr size_t kSampleSize = 1500;
  constexpr size_t kOneTriedIn = 5;
  const std::vector<std::string> names =
      Generator(compiler.pool(recipe_of(project, style), task), Random("compare", style.name)).take(kSampleSize, task);
  if (names.size() < 2)
    throw Error(fmt::format("{} has too few names to compare. Leave it out.", in_quotes(style.name)));
  Culture culture;
  for (size_t index = 0; index < names.size(); ++index) {
    Tokens letters = letter_tokens(lower_case(names[index]));
    if (index % kOneTriedIn == 0) {
      culture.tried.emplace_back(names[index], std::move(letters));
    } else {
      culture.habits.add(letters);
    }
  }
  return culture;
}

}  // namespace

std::vector<std::vector<Passing>> compare_styles(const Project& project, std::span<const std::string> styles,
                                                 const Task& task) {
  constexpr size_t kExamples = 8;
  Compiler compiler;
  std::vector<Culture> cultures;
  for (const std::string& name : styles) {
    task.report(cultures.size(), 2 * styles.size());
    cultures.push_back(culture_of(project, style_named(project, name), compiler, {task.stop}));
  }

  std::vector<std::vector<Passing>> table(styles.size(), std::vector<Passing>(styles.size()));
  for (size_t host = 0; host < cultures.size(); ++host) {
    task.report(styles.size() + host, 2 * styles.size());
    const auto own = cultures[host].judge(cultures[host]);
    const double strangest = own[own.size() * 3 / 4].first;
    const auto count_passing = [&](const auto& judged) {
      return static_cast<size_t>(
          std::ranges::count_if(judged, [&](const auto& name) { return name.first <= strangest; }));
    };
    const double own_share = static_cast<double>(count_passing(own)) / static_cast<double>(own.size());
    for (size_t guest = 0; guest < cultures.size(); ++guest) {
      const auto judged = cultures[host].judge(cultures[guest]);
      const size_t passed = count_passing(judged);
      Passing& passing = table[guest][host];
      passing.share = std::min(static_cast<double>(passed) / static_cast<double>(judged.size()) / own_share, 1.0);
      for (size_t index = 0; index < std::min(passed, kExamples); ++index)
        passing.examples.push_back(*judged[index].second);
    }
  }
  return table;
}

}  // namespace onoma
