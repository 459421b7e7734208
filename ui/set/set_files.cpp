#include "ui/set/set_files.h"

#include <fmt/format.h>

#include "onoma/base/files.h"
#include "onoma/base/strings.h"
#include "onoma/export/exporter.h"
#include "onoma/rules/screen.h"
#include "onoma/sets/sheet.h"
#include "ui/file_commands.h"

namespace onoma::ui {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const Desk& desk, const std::string& destination) {
  return fs::absolute(desk.document.origin.path.parent_path() / to_path(destination)).lexically_normal();
}

std::optional<fs::path> destination_of(const Desk& desk, const NameSet& set, const std::string& format) {
  const auto known = set.destinations.find(format);
  if (known == set.destinations.end()) return std::nullopt;
  return resolved(desk, known->second);
}

/// From the project's folder, so that it holds for everyone who checks the project out.
std::string as_destination(const fs::path& project, const fs::path& path) {
  const std::u8string text =
      (project.empty() ? path : path.lexically_proximate(project.parent_path())).generic_u8string();
  return {text.begin(), text.end()};
}

void remember_destination(Desk& desk, const std::string& set, const std::string& format, const fs::path& path) {
  const NameSet* now = find_named(desk.project().sets, set);
  if (now == nullptr || destination_of(desk, *now, format) == path) return;
  desk.document.edit("Choose where to export " + set, [&](Project& edited) {
    find_named(edited.sets, set)->destinations[format] = as_destination(desk.document.origin.path, path);
  });
}

void write_set(Desk& desk, const Project& project, size_t index, const fs::path& path) {
  desk.queue.add("Exporting " + to_text(path.filename()),
                 [&desk, project, index, path, document = desk.documents_opened](const Task& task) {
                   const NameSet& set = project.sets[index];
                   const FormatInfo& format = format_named(set.format);
                   write_export(path, export_set(project, set, format.format, SIZE_MAX, task));
                   const Screen screen(project.screen);
                   size_t count = 0;
                   std::string rude;
                   set.names.for_each([&](size_t, const KeptName& kept) {
                     count += is_exported(set, kept) ? 1 : 0;
                     if (rude.empty() && is_exported(set, kept) && screen.word_in(kept.name)) rude = kept.name;
                   });
                   return [&desk, path, document, count, rude, format, name = set.name, stamp = stamp_of(path)] {
                     desk.preferences.exported[to_text(path)] = stamp;
                     const std::string done = fmt::format("Exported {} as {}", counted(count, "name"), format.label);
                     rude.empty() ? desk.notify(done + " to " + to_text(path))
                                  : desk.warn(done + ", but " + rude + " holds an offensive word. See the Check tab.");
                     if (document == desk.documents_opened) remember_destination(desk, name, format.name, path);
                   };
                 });
}

void offer_changes(Desk& desk, const Project& before, size_t set, const SheetReading& reading) {
  constexpr size_t kMostListed = 300;
  const std::string name = before.sets[set].name;
  std::vector<std::string> lines(
      reading.changes.begin(),
      reading.changes.begin() + static_cast<ptrdiff_t>(std::min(reading.changes.size(), kMostListed)));
  if (reading.changes.size() > kMostListed)
    lines.push_back("and " + grouped(reading.changes.size() - kMostListed) + " more");
  lines.insert(lines.begin(), reading.notes.begin(), reading.notes.end());
  if (reading.changes.empty()) return desk.dialogs.report("The sheet has no edits to " + name, join(lines, "\n"));
  const auto apply = [&desk, before, set, count = reading.changes.size(), after = reading.project] {
    if (desk.project() != before)
      return desk.dialogs.report("The edits were not made", "The project changed in the meantime. Try again.");
    desk.document.history.record(after, "Bring in a spreadsheet's edits");
    desk.selection = {Kind::Set, set};
    desk.notify("Changed " + counted(count, "name"));
  };
  desk.dialogs.questions.push_back({fmt::format("Change {} in {}?", counted(reading.changes.size(), "name"), name),
                                    join(lines, "\n"),
                                    {{"Change", apply}, {"Cancel"}}});
}

}  // namespace

void export_names(Desk& desk, size_t set, Where where) {
  const Project project = desk.project();
  const NameSet& exported = project.sets[set];
  const FormatInfo& format = format_named(exported.format);
  const auto write = [&desk, project, set](const fs::path& path) { write_set(desk, project, set, path); };
  const auto path = destination_of(desk, exported, format.name);
  if (where == Where::Ask || !path) {
    // Several formats share an extension, and one's file must not be offered for another's.
    const bool is_plain = format.extension == std::string(".") + format.name || format.format == Format::Text ||
                          format.format == Format::Cpp;
    return choose_export(desk, exported.name, exported.name + (is_plain ? "" : std::string("-") + format.name),
                         format.extension, write);
  }
  // In the work queue, this waits for an earlier export to leave its stamp.
  desk.queue.add("Exporting", [&desk, write, path = *path](const Task&) {
    return [&desk, write, path] {
      const auto known = desk.preferences.exported.find(to_text(path));
      const std::string stamp = stamp_of(path);
      if (stamp.empty() || (known != desk.preferences.exported.end() && known->second == stamp)) return write(path);
      desk.dialogs.questions.push_back(
          {"Replace " + to_text(path.filename()) + "?",
           to_text(path) + " is not as Onoma last wrote it here. Any edits in it would be lost.",
           {{"Replace", [write, path] { write(path); }}, {"Cancel"}}});
    };
  });
}

void rebase_destinations(Desk& desk, const fs::path& project_path) {
  desk.document.edit("Keep the exports' places", [&](Project& project) {
    for (NameSet& set : project.sets) {
      for (auto& [format, place] : set.destinations) place = as_destination(project_path, resolved(desk, place));
    }
  });
}

void choose_sheet(Desk& desk, size_t set) {
  if (const auto path = destination_of(desk, desk.project().sets[set], "csv"))
    desk.dialogs.files.set_folder(path->parent_path());
  desk.dialogs.files.open(
      {"Bring in a spreadsheet's edits", "Open", {".csv", ".tsv", ".txt"}, "", [&desk, set](const fs::path& path) {
         read_text_file(desk, path, [&desk, set, path](const std::string& text, const Task&) {
           return [&desk, set, path, text] { bring_in_sheet(desk, path, text, set); };
         });
       }});
}

void bring_in_sheet(Desk& desk, const fs::path& path, const std::string& text, std::optional<size_t> set) {
  const Project project = desk.project();
  std::vector<std::string> names;
  for (const NameSet& own : project.sets) {
    if (!set && destination_of(desk, own, "csv") == fs::absolute(path).lexically_normal()) set = names.size();
    names.push_back(own.name);
  }
  if (!set) {
    return desk.dialogs.prompts.push_back(
        {"Which set is this the spreadsheet of?", "You will see its edits before they are made.", "Compare", names,
         [&desk, path, text, names](const std::string& name) {
           bring_in_sheet(desk, path, text, std::ranges::find(names, name) - names.begin());
         }});
  }
  if (*set >= project.sets.size()) return;
  desk.queue.add("Reading " + to_text(path.filename()), [&desk, project, path, text, set = *set](const Task& task) {
    return [&desk, project, set, reading = read_sheet({to_text(path), text}, project, set, task)] {
      offer_changes(desk, project, set, reading);
    };
  });
}

}  // namespace onoma::ui
