#include "ui/list/list_commands.h"

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/import/read_list.h"
#include "onoma/lists/list_edits.h"
#include "onoma/lists/weights.h"
#include "onoma/text/letters.h"
#include "ui/item_commands.h"

namespace onoma::ui {
namespace {

const WordList& selected_list(const Desk& desk) { return desk.project().lists[desk.selection.index]; }

}  // namespace

void change_entries(Desk& desk, const std::string& label, std::function<Entries(const Entries&, const Task&)> change) {
  desk.queue.add(label, [&desk, label, before = selected_list(desk), change = std::move(change)](const Task& task) {
    return [&desk, label, before, after = change(before.entries, task)] {
      const WordList* now = find_named(desk.project().lists, before.name);
      if (now == nullptr || now->entries != before.entries) {
        return desk.dialogs.report(label + " was not done", "The list changed in the meantime. Try again.");
      }
      desk.document.edit(label, [&](Project& project) { find_named(project.lists, before.name)->entries = after; });
      desk.document.history.end_gesture();
    };
  });
}

void add_names(Desk& desk, const std::string& text) {
  desk.queue.add("Adding names", [&desk, text, list = selected_list(desk).name](const Task& task) {
    return [&desk, list, reading = std::make_shared<ListReading>(read_list({"The text", text}, task))] {
      if (find_named(desk.project().lists, list) == nullptr) return;
      const std::string names = counted(reading->entries.size(), "name");
      desk.document.edit("Add " + names, [&](Project& project) {
        Entries& entries = find_named(project.lists, list)->entries;
        entries = entries.appended(std::move(reading->entries));
      });
      desk.document.history.end_gesture();
      desk.notify("Added " + names + ". " + join(reading->notes, " "));
    };
  });
}

void copy_rows(Desk& desk, std::vector<uint32_t> rows) {
  desk.queue.add("Copying", [&desk, entries = selected_list(desk).entries, rows = std::move(rows)](const Task&) {
    return [&desk, text = rows_as_text(entries, rows), count = rows.size()] { copy_names(desk, text, count); };
  });
}

std::string text_of(const Entry& entry, Field field) {
  return field == Field::Name     ? entry.name
         : field == Field::Weight ? fmt::format("{:.12g}", entry.weight)
                                  : entry.tags.text();
}

void edit_cell(Desk& desk, uint32_t row, Field field, const std::string& typed) {
  Entry entry = selected_list(desk).entries[row];
  std::string problem;
  if (field == Field::Name) {
    entry.name = tidy(typed);
    problem = name_problem(entry.name);
  } else if (field == Field::Tags) {
    entry.tags = Tags::parse(typed);
  } else if (const auto weight = parse_weight(typed)) {
    entry.weight = *weight;
  } else {
    problem = in_quotes(typed) + " is not a weight. Type a number, 0 or more.";
  }
  if (!problem.empty()) return desk.warn("Not changed: " + problem);
  desk.document.edit("Edit " + entry.name, [&](Project& project) {
    Entries& entries = project.lists[desk.selection.index].entries;
    entries = entries.with(row, entry);
  });
  desk.document.history.end_gesture();
}

}  // namespace onoma::ui
