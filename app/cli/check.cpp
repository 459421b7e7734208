#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands.h"
#include "common.h"
#include "console.h"
#include "onoma/review/distinctness.h"
#include "onoma/review/findings.h"

namespace onoma::cli {

Exit check(Options& options) {
  std::string list;
  Inputs inputs;
  bool json = false;
  options.text("FILE", list, "", "A word list");
  inputs.add_project(options, "Check its name sets together, or with FILE, use its screen, reserved names and sounds");
  inputs.add_encoding(options);
  add_json(options, json);
  options.parse();
  if (list.empty() && inputs.project_path.empty())
    throw UsageError("Give a word list, or --project FILE to check its name sets.");

  const Project project = inputs.project_or_empty();
  const std::vector<Finding> findings = list.empty() ? review_sets(project) : review(inputs.names(list), project);
  std::string text;
  auto all = nlohmann::ordered_json::array();
  for (const Finding& finding : findings) {
    if (json) {
      all.push_back({{"kind", finding.kind_name()}, {"name", finding.name}, {"with", finding.with}});
    } else {
      text.append(finding.kind_name()).append(": ").append(finding.text()).push_back('\n');
    }
  }
  write_all({}, json ? all.dump(2) + '\n' : text);
  return findings.empty() ? Exit::Done : Exit::FoundSomething;
}

Exit compare(Options& options) {
  std::vector<std::string> styles;
  Inputs inputs;
  bool json = false;
  options.text("STYLE", styles, "", "Default: every style");
  inputs.add_project(options);
  add_json(options, json);
  options.parse();

  const Project project = inputs.project();
  if (styles.empty()) std::ranges::transform(project.styles, std::back_inserter(styles), &Style::name);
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
  write_all({}, json ? all.dump(2) + '\n' : text);
  return Exit::Done;
}

}  // namespace onoma::cli
