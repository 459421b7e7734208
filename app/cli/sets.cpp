#include <fmt/format.h>

#include "commands.h"
#include "console.h"
#include "onoma/base/strings.h"
#include "onoma/project/file/project_file.h"
#include "onoma/sets/fill.h"
#include "onoma/sets/set_edits.h"
#include "onoma/sets/sheet.h"
#include "source.h"

namespace onoma::cli {
namespace {

size_t index_of_set(const Project& project, const Options& options) {
  return static_cast<size_t>(&set_named(project, options.set) - project.sets.data());
}

/// A project that is read, changed and written back.
class ProjectUpdate {
 public:
  explicit ProjectUpdate(const Options& options)
      : path_(to_path(options.project)), stamp_(stamp_of(path_)), before_(open_project(options)) {}

  const Project& before() const { return before_; }

  void save(const Project& after) const {
    if (after == before_) return;
    if (stamp_of(path_) != stamp_)
      throw Error(to_text(path_) +
                  ": something else changed the file in the meantime, so nothing was saved. Try again.");
    save_project(after, path_);
  }

 private:
  std::filesystem::path path_;
  std::string stamp_;
  Project before_;
};

}  // namespace

Exit new_project(const Options& options) {
  if (std::error_code missing; std::filesystem::exists(to_path(options.project), missing))
    throw Error(options.project + ": this file is already there. Choose another name.");
  save_project(starter_project(), to_path(options.project));
  return Exit::Done;
}

Exit fill(const Options& options) {
  const ProjectUpdate update(options);
  Project project = update.before();
  if (tidy(options.set).empty()) throw UsageError("--set needs a name.");
  if (!options.style.empty() && find_named(project.sets, tidy(options.set)) == nullptr)
    project.sets.push_back({tidy(options.set)});
  const size_t index = index_of_set(project, options);
  NameSet& set = project.sets[index];
  if (!options.style.empty())
    set_portion(set, style_named(project, options.style).name, static_cast<int>(options.how_many));
  set.allow_close |= options.allow_close;

  Project avoiding = project;
  if (!options.reserved.empty())
    avoiding.lists.push_back({.entries = read_entries(options.reserved, options), .reserved = true});
  const Filling filling = onoma::fill(avoiding, index, chosen_seed(options));
  set = filling.set;
  update.save(project);
  tell(fmt::format("Drew {}. {} has {}.{}", counted(filling.made, "name"), in_quotes(set.name),
                   grouped(set.names.size()), set.recipe.empty() ? " It has no recipe: give --style NAME -n N." : ""));
  for (const std::string& shortfall : filling.shortfalls) tell(shortfall);
  return filling.shortfalls.empty() ? Exit::Done : Exit::TooFewNames;
}

Exit export_names(const Options& options) {
  const Project project = open_project(options);
  refuse_to_overwrite_input(options);
  write_all(options.output, export_set(project, set_named(project, options.set), options.format));
  return Exit::Done;
}

Exit import_sheet(const Options& options) {
  const ProjectUpdate update(options);
  const SheetReading reading = read_sheet({options.list, read_text(options.list, options)}, update.before(),
                                          index_of_set(update.before(), options));
  update.save(reading.project);
  write_all({}, reading.changes.empty() ? "" : join(reading.changes, "\n") + "\n");
  for (const std::string& note : reading.notes) tell(note);
  return Exit::Done;
}

}  // namespace onoma::cli
