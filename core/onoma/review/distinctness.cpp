#include "onoma/review/distinctness.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/compile/compiler.h"
#include "onoma/phonetics/trigram_model.h"
#include "onoma/rules/generator.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// A style's letter triples, learned from most of a sample, and the rest of the sample to try on any style.
struct Culture {
  struct Tried {
    std::string name;
    Tokens letters;
    double at_home = 0;  ///< how strange it is in its own style
  };

  double strangeness(const Tried& guest) const { return trigrams.judge(guest.letters, {}).surprise; }

  /// The names of `guests` that pass here, the least strange first.
  std::vector<std::string> passing(const Culture& guests) const {
    // A style that is learned from few names finds even its own strange, and would otherwise let any pass.
    constexpr double kMostStrangerThanAtHome = 0.5;
    std::vector<std::pair<double, std::string>> passed;
    for (const Tried& guest : guests.tried) {
      const double here = strangeness(guest);
      if (here <= std::min(strangest, guest.at_home + kMostStrangerThanAtHome)) passed.emplace_back(here, guest.name);
    }
    std::ranges::sort(passed);
    std::vector<std::string> names;
    for (auto& [here, name] : passed) names.push_back(std::move(name));
    return names;
  }

  TrigramModel trigrams;
  std::vector<Tried> tried;
  double strangest = 0;  ///< that may pass
};

Culture culture_of(const Project& project, const Style& style, Compiler& compiler, const Task& task) {
  constexpr size_t kSampleSize = 1500;
  constexpr size_t kOneTriedIn = 5;
  const std::vector<std::string> names =
      Generator(compiler.pool(spec_of(project, style), task), Random("compare", style.name)).take(kSampleSize, task);
  if (names.size() < 2)
    throw Error(fmt::format("{} has too few names to compare. Leave it out.", in_quotes(style.name)));
  Culture culture;
  for (size_t index = 0; index < names.size(); ++index) {
    Tokens letters = letter_tokens(lower_case(names[index]));
    if (index % kOneTriedIn == 0) {
      culture.tried.push_back({names[index], std::move(letters)});
    } else {
      culture.trigrams.add(letters);
    }
  }
  for (Culture::Tried& own : culture.tried) own.at_home = culture.strangeness(own);
  std::ranges::sort(culture.tried, {}, &Culture::Tried::at_home);
  culture.strangest = culture.tried[culture.tried.size() * 3 / 4].at_home;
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
    const auto passing = [&](const Culture& guests) {
      std::vector<std::string> names = cultures[host].passing(guests);
      const double share = static_cast<double>(names.size()) / static_cast<double>(guests.tried.size());
      names.resize(std::min(names.size(), kExamples));
      return Passing{share, std::move(names)};
    };
    const double own_share = passing(cultures[host]).share;
    for (size_t guest = 0; guest < cultures.size(); ++guest) {
      Passing& cell = table[guest][host];
      cell = passing(cultures[guest]);
      cell.share = std::min(cell.share / own_share, 1.0);
    }
  }
  return table;
}

}  // namespace onoma
