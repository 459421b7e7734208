#include "onoma/project/merge/merge.h"

#include <set>

#include <fmt/format.h>

#include "commands.h"
#include "console.h"
#include "onoma/base/strings.h"
#include "onoma/review/findings.h"
#include "project_update.h"

namespace onoma::cli {
namespace {

/// git gives an empty file if both branches added the project. A base lies in the past, where it cannot be repaired.
Project load_base(const std::string& path) {
  if (trim(read_file(to_path(path))).empty()) return {};
  try {
    return load_project(to_path(path));
  } catch (const ClashingIds& clash) {
    return clash.repaired;
  }
}

/// Names that were fine on each side may clash now that they are together.
void tell_new_findings(const Project& ours, const Project& theirs, const Project& merged) {
  const auto key_of = [](const Finding& finding) { return std::set{finding.name, finding.with}; };
  std::set<std::set<std::string>> known;
  for (const Project* side : {&ours, &theirs}) {
    for (const Finding& finding : review_sets(*side)) known.insert(key_of(finding));
  }
  for (const Finding& finding : review_sets(merged)) {
    if (!known.contains(key_of(finding))) tell(fmt::format("To look at after the merge: {}.", finding.text()));
  }
}

void print_lines(const std::vector<std::string>& lines) {
  if (!lines.empty()) write_all({}, join(lines, "\n") + "\n");
}

}  // namespace

Exit merge(Options& options) {
  enum class Prefer : uint8_t { Ours, Theirs, Neither };
  std::string base_path;
  std::string our_path;
  std::string their_path;
  Prefer prefer = Prefer::Neither;
  options.required("BASE", base_path, "", "The project that both began as; an empty file if there is none");
  options.required("OURS", our_path, "", "Our project, which the merged one replaces");
  options.required("THEIRS", their_path, "", "Their project");
  options.choice("--prefer", prefer, {"ours", "theirs"}, "The side to take where both changed one thing differently");
  options.parse();

  const ProjectUpdate update(our_path);
  const Project ours = update.load();
  const Project theirs = load_project(to_path(their_path));
  const Merge merged =
      merge_projects(load_base(base_path), ours, theirs, prefer == Prefer::Theirs ? Side::Theirs : Side::Ours);
  for (const std::string& conflict : merged.conflicts) tell("Conflict: " + conflict);
  if (!merged.conflicts.empty() && prefer == Prefer::Neither) {
    throw Error(
        "Nothing was merged: the project is still our version, with none of their changes. Settle each conflict on one "
        "side and merge again, or give --prefer ours or --prefer theirs.");
  }
  if (write_project(merged.project) != write_project(ours)) update.save(merged.project);
  print_lines(merged.changed_ids);
  try {
    tell_new_findings(ours, theirs, merged.project);
  } catch (const Error& error) {
    // The merge is saved, so git must not be told that it failed.
    tell(fmt::format("The merged names were not checked. {}", error.what()));
  }
  return Exit::Done;
}

Exit repair(Options& options) {
  std::string path;
  options.required("FILE", path, "", "The project");
  options.parse();

  const ProjectUpdate update(path);
  try {
    update.load();
    tell("The project needs no repair.");
  } catch (const ClashingIds& clash) {
    update.save(clash.repaired);
    print_lines(clash.changes);
  }
  return Exit::Done;
}

}  // namespace onoma::cli
