#include "ui/item_commands.h"

#include <fmt/format.h>
#include <imgui.h>

#include "onoma/base/error.h"
#include "onoma/base/files.h"
#include "onoma/base/strings.h"
#include "onoma/grammar/invent.h"
#include "onoma/import/rinkworks.h"
#include "onoma/project/templates.h"
#include "onoma/sets/set_edits.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

template <class Item>
size_t insert_named(std::vector<Item>& items, size_t index, Item item) {
  item.name = unused_name(items, item.name);
  items.insert(items.begin() + static_cast<ptrdiff_t>(index), std::move(item));
  return index;
}

void add_style(Desk& desk, const std::string& label, size_t index, const Style& style) {
  desk.document.edit(label, [&](Project& project) { insert_style(project, index, style); });
  desk.document.history.end_gesture();
  desk.selection = {Kind::Style, index};
}

/// Selects the first item that differs between two projects, so that the user sees what an undo did.
void reveal_change(Desk& desk, const Project& before) {
  const Project& after = desk.project();
  const auto reveal = [&](Kind kind, const auto& old_items, const auto& items) {
    const auto index = static_cast<size_t>(std::ranges::mismatch(items, old_items).in1 - items.begin());
    if (index < items.size()) desk.selection = {kind, index};
    return items != old_items;
  };
  if (before.screen != after.screen) desk.selection.tool = Tool::Screen;
  if (before.lists == after.lists && before.styles == after.styles && before.sets == after.sets &&
      before.phonetics != after.phonetics && !desk.selection.tool && desk.selection.kind != Kind::Set) {
    const bool spelling = before.phonetics.spellings != after.phonetics.spellings ||
                          before.phonetics.language != after.phonetics.language;
    desk.selection.tool = spelling                                        ? Tool::Spelling
                          : before.phonetics.grid != after.phonetics.grid ? Tool::Grid
                                                                          : Tool::Alignment;
    return;
  }
  // Stars are seen from the style that they were given in.
  if (!reveal(Kind::List, before.lists, after.lists) && !reveal(Kind::Style, before.styles, after.styles) &&
      desk.selection.kind != Kind::Style) {
    reveal(Kind::Set, before.sets, after.sets);
  }
}

void travel(Desk& desk, std::string_view verb, const std::string& label, void (History::*move)()) {
  if (label.empty()) return;

  const Project before = desk.project();
  (desk.document.history.*move)();
  reveal_change(desk, before);
  const auto size_in = [&](const Project& project) {
    return visit_items(project, desk.selection.kind, [](const auto& items) { return items.size(); });
  };
  if (size_in(before) != size_in(desk.project())) ++desk.rearrangements;
  desk.notify(fmt::format("{}: {}", verb, label));
}

}  // namespace

std::string noun_for(Kind kind) {
  return kind == Kind::Style ? "style" : kind == Kind::List ? "word list" : "name set";
}

bool exists(const Project& project, Selection item) {
  return !item.tool && visit_items(project, item.kind, [&](const auto& items) { return item.index < items.size(); });
}

void add_item(Desk& desk, Kind kind, const WordList* list) {
  desk.rename_selection = list == nullptr;
  if (kind == Kind::Style) {
    Style style = list != nullptr ? style_for(*list) : Style{.name = "New style"};
    if (list == nullptr && !desk.project().lists.empty()) style.source = {{desk.project().lists.front().name}};
    return add_style(desk, "Add style", desk.project().styles.size(), style);
  }
  desk.document.edit("Add " + noun_for(kind), [&](Project& project) {
    desk.selection = {kind, kind == Kind::List ? insert_named(project.lists, project.lists.size(), {.name = "New list"})
                                               : insert_named(project.sets, project.sets.size(), {.name = "New set"})};
  });
  if (kind == Kind::Set) desk.keep_in = desk.selection.index;
}

void add_grammar(Desk& desk, const std::string& name, const GrammarSettings& settings) {
  add_style(desk, "Add grammar", desk.project().styles.size(), {.name = name, .method = settings});
}

void add_blank_grammar(Desk& desk) {
  add_grammar(desk, "New grammar", {std::string(R"(// Each line is a rule. Names start from [name].
[name]   -> [C][V][C][ending]
[C]      -> b | d | g | h | l | m | r | t | w
[V]      -> a | e | i | o
[ending] -> ith | on | ton^2 | field | man
)")});
  desk.rename_selection = true;
}

void add_invented_language(Desk& desk) { add_grammar(desk, "New language", {invent_language(fresh_seed())}); }

const NameSet* set_for_stars(const Desk& desk) {
  const auto& sets = desk.project().sets;
  return sets.empty() ? nullptr : &sets[desk.keep_in];
}

void toggle_star(Desk& desk, const std::string& name, const Sounds& sounds) {
  const NameSet* set = set_for_stars(desk);
  try {
    desk.document.edit((set != nullptr && is_starred(*set, name) ? "Unstar " : "Star ") + name, [&](Project& project) {
      if (project.sets.empty()) project.sets.push_back({.name = "Favourites"});
      toggle_star(project, desk.keep_in, name, project.styles[desk.selection.index]);
      if (!sounds.empty() && !project.phonetics.stored_sounds(name))
        set_sounds(project.phonetics, name, ipa_of(sounds));
    });
  } catch (const Error& error) {
    desk.warn(std::string("Not kept. ") + error.what());
  }
}

void add_template(Desk& desk, const Project& templates, const std::string& style) {
  const Project before = desk.project();
  desk.document.edit("Add " + style, [&](Project& project) { copy_style(templates, style, project); });
  desk.notify(fmt::format("Added {} and {}", counted(desk.project().styles.size() - before.styles.size(), "style"),
                          counted(desk.project().lists.size() - before.lists.size(), "word list")));
  desk.document.history.end_gesture();
  desk.selection = {Kind::Style, desk.project().styles.size() - 1};
}

void ask_for_group(Desk& desk, size_t style) {
  const auto regroup = [&desk, name = desk.project().styles[style].name](const std::string& typed) {
    desk.document.edit("Group " + name, [&](Project& project) {
      std::string group = tidy(typed);
      for (const Style& other : project.styles) group = same_name(other.group, group) ? other.group : group;
      if (Style* moved = find_named(project.styles, name)) moved->group = group;
    });
  };
  desk.dialogs.prompts.push_back(
      {.title = "Put " + desk.project().styles[style].name + " in a group",
       .detail = "Type a group's name, or a new one. A space alone takes it out of its group.",
       .verb = "Move",
       .on_answer = regroup});
}

void show_reserved_names(Desk& desk) {
  desk.document.edit("Add a list of reserved names", [&](Project& project) {
    auto index =
        static_cast<size_t>(std::ranges::find(project.lists, true, &WordList::reserved) - project.lists.begin());
    if (index == project.lists.size()) insert_named(project.lists, index, {.name = "Reserved", .reserved = true});
    desk.selection = {Kind::List, index};
  });
}

void add_evolve_style(Desk& desk) {
  add_style(desk, "Add style", desk.project().styles.size(),
            {.name = "New variants", .method = EvolveSettings{.seed = "Daniel"}});
}

void ask_for_pattern(Desk& desk) {
  desk.dialogs.prompts.push_back({.title = "Import a RinkWorks pattern",
                                  .detail = "Such as <B|C>V(nia|dor|). It becomes a grammar that you can edit.",
                                  .verb = "Import",
                                  .on_answer = [&desk](const std::string& pattern) {
                                    add_grammar(desk, "New pattern", {import_pattern(pattern)});
                                  }});
}

void duplicate_item(Desk& desk, Selection item) {
  if (item.kind == Kind::Style)
    return add_style(desk, "Duplicate style", item.index + 1, Style(desk.project().styles[item.index]));
  desk.document.edit("Duplicate " + noun_for(item.kind), [&](Project& project) {
    desk.selection = {item.kind, visit_items(project, item.kind, [&](auto& items) {
                        return insert_named(items, item.index + 1, items[item.index]);
                      })};
    if (item.kind != Kind::Set) return;
    NameSet& copy = project.sets[desk.selection.index];
    copy = {.name = copy.name, .recipe = copy.recipe, .allow_close = copy.allow_close, .format = copy.format};
  });
  if (item.kind == Kind::Set && desk.keep_in > item.index) ++desk.keep_in;
}

void delete_item(Desk& desk, Selection item) {
  desk.document.edit("Delete " + noun_for(item.kind), [&](Project& project) {
    visit_items(project, item.kind, [&](auto& items) {
      desk.notify(fmt::format("Deleted {}. Ctrl+Z brings it back.", in_quotes(items[item.index].name)));
      items.erase(items.begin() + static_cast<ptrdiff_t>(item.index));
    });
  });
  ++desk.rearrangements;
  if (desk.selection.kind == item.kind && desk.selection.index > item.index) --desk.selection.index;
  if (item.kind == Kind::Set && desk.keep_in > item.index) --desk.keep_in;
}

void rename_item(Desk& desk, Selection item, std::string_view name) {
  try {
    desk.document.edit("Rename " + noun_for(item.kind),
                       [&](Project& project) { rename(project, item.kind, item.index, name); });
  } catch (const Error& error) {
    desk.dialogs.report("The " + noun_for(item.kind) + " keeps its name", error.what());
  }
}

void draw_item_title(Desk& desk, float spare) {
  const Selection item = desk.selection;
  const std::string name =
      visit_items(desk.project(), item.kind, [&](const auto& items) { return items[item.index].name; });
  if (std::exchange(desk.rename_selection, false)) ImGui::SetKeyboardFocusHere();
  const auto typed = title_field("##title", name, std::max(ImGui::GetContentRegionAvail().x - spare, px(60)));
  tip("Click to rename");
  if (typed) rename_item(desk, item, *typed);
}

void undo(Desk& desk) { travel(desk, "Undid", desk.document.history.undo_label(), &History::undo); }

void redo(Desk& desk) { travel(desk, "Redid", desk.document.history.redo_label(), &History::redo); }

void copy_names(Desk& desk, const std::string& text, size_t count) {
  ImGui::SetClipboardText(count == 1 ? std::string(trim(text)).c_str() : text.c_str());
  desk.notify("Copied " + counted(count, "name"));
}

}  // namespace onoma::ui
