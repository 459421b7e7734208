#pragma once

#include <string>
#include <string_view>

#include "ui/desk.h"

// Commands on a project's styles, lists and sets, which several panels and menus offer.
namespace onoma::ui {

/// Calls visit with the project's styles, lists or sets.
template <class AnyProject, class Visit>
auto visit_items(AnyProject& project, Kind kind, Visit visit) {
  return kind == Kind::Style ? visit(project.styles) : kind == Kind::List ? visit(project.lists) : visit(project.sets);
}

/// "style", "word list" or "name set".
std::string noun_for(Kind kind);

bool exists(const Project& project, Selection item);

/// Adds and selects a new one. A style learns from `list`, or else from the first list.
void add_item(Desk& desk, Kind kind, const WordList* list = nullptr);

void add_grammar(Desk& desk, const std::string& name, const GrammarSettings& settings);
void add_blank_grammar(Desk& desk);
void add_evolve_style(Desk& desk);
void add_invented_language(Desk& desk);
void ask_for_pattern(Desk& desk);

void add_template(Desk& desk, const Project& templates, const std::string& style);
void ask_for_group(Desk& desk, size_t style);

/// Selects the list of reserved names, making one if there is none.
void show_reserved_names(Desk& desk);

/// A set's copy has its recipe but no names, since a name can be in one set only.
void duplicate_item(Desk& desk, Selection item);
void delete_item(Desk& desk, Selection item);
void rename_item(Desk& desk, Selection item, std::string_view name);

/// The selected item's name as the editor's title, which renames it, leaving `spare` at the right of the line.
void draw_item_title(Desk& desk, float spare);

void undo(Desk& desk);
void redo(Desk& desk);

/// Puts text on the clipboard, and says so.
void copy_names(Desk& desk, const std::string& text, size_t count);

const NameSet* set_for_stars(const Desk& desk);

/// Keeps a name of the selected style, with its `sounds` if they are known, or lets it go.
void toggle_star(Desk& desk, const std::string& name, const Sounds& sounds = {});

}  // namespace onoma::ui
