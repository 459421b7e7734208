#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands.h"
#include "console.h"
#include "onoma/review/distinctness.h"
#include "onoma/review/findings.h"
#include "source.h"

namespace onoma::cli {

Exit check(const Options& options) {
  if (options.list.empty() && options.project.empty())
    throw UsageError("Give a word list, or --project FILE to check its name sets.");
  const Project project = options.project.empty() ? Project() : open_project(options);
  const std::vector<Finding> findings =
      options.list.empty() ? review_sets(project) : review(listed_names(options), project);
  std::string text;
  auto all = nlohmann::ordered_json::array();
  for (const Finding& finding : findings) {
    if (options.json) {
      all.push_back({{"kind", finding.kind_name()}, {"name", finding.name}, {"with", finding.with}});
    } else {
      text.append(finding.kind_name()).append(": ").append(finding.text()).push_back('\n');
    }
  }
  write_all({}, options.json ? all.dump(2) + '\n' : text);
  return findings.empty() ? Exit::Done : Exit::FoundSomething;
}

Exit compare(const Options& options) {
  const Project project = open_project(options);
  std::vector<std::string> styles = options.compared;
  for (const Style& style : project.styles) {
    if (options.compared.empty()) styles.push_back(style.name);
  }
  const auto table = compare_styles(project, styles);
  std::string text;
  auto all = nlohmann::ordered_json::array();
  for (size_t guest = 0; guest < styles.size(); ++guest) {
    for (size_t host = 0; host < styles.size(); ++host) {
      if (guest == host) continue;
      const Passing& passing = table[guest][host];
      const std::string& name = style_named(project, styles[guest]).name;
      const std::string& other = style_named(project, styles[host]).name;
      all.push_back({{"style", name}, {"passes_for", other}, {"share", passing.share}, {"examples", passing.examples}});
      text += fmt::format("{:.0f}%\t{}\t{}\n", 100 * passing.share, name, other);
    }
  }
  write_all({}, options.json ? all.dump(2) + '\n' : text);
  return Exit::Done;
}

}  // namespace onoma::cli
