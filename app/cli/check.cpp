#include <nlohmann/json.hpp>

#include "commands.h"
#include "console.h"
#include "onoma/review/findings.h"
#include "source.h"

namespace onoma::cli {

Exit check(const Options& options) {
  if (options.list.empty() && options.project.empty())
    throw UsageError("Give a word list, or --project FILE to check its name sets.");
  const Project project = options.project.empty() ? Project() : open_project(options);
  std::vector<std::string> names;
  const auto add = [&](size_t, const auto& row) { names.push_back(row.name); };
  if (!options.list.empty()) {
    read_entries(options.list, options).for_each(add);
  } else {
    for (const NameSet& set : project.sets) set.names.for_each(add);
  }

  const std::vector<Finding> findings = review(names, project.phonetics);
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

}  // namespace onoma::cli
