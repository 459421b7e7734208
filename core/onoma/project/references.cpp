#include "onoma/project/references.h"

#include "onoma/base/strings.h"
#include "onoma/project/items.h"

namespace onoma {
namespace {

constexpr std::string_view kListPrefix = "list:";

/// The name that finds, in `after`, what `name` found in `before`.
std::string renamed(const Project& before, const Project& after, ItemId from, const std::string& name) {
  const Referent old = resolve(before, name, find_item(before.styles, from)->name);
  if (old.style != nullptr) return find_item(after.styles, id_of(*old.style))->name;
  if (old.list == nullptr) return name;
  const WordList& list = *find_item(after.lists, id_of(*old.list));
  const bool needs_prefix =
      name.starts_with(kListPrefix) || resolve(after, list.name, find_item(after.styles, from)->name).list != &list;
  return needs_prefix ? std::string(kListPrefix) + list.name : list.name;
}

}  // namespace

Referent resolve(const Project& project, std::string_view name, std::string_view from) {
  if (name.starts_with(kListPrefix)) {
    if (const WordList* list = find_named(project.lists, trim(name.substr(kListPrefix.size())))) return {.list = list};
  }
  const Style* style = find_named(project.styles, name);
  const WordList* list = find_named(project.lists, name);
  return style != nullptr && (list == nullptr || !same_name(name, from)) ? Referent{style} : Referent{.list = list};
}

void keep_references(const Project& before, Project& after) {
  for (const Style& style : before.styles) {
    const ItemId from = id_of(style);
    find_item(after.styles, from)->visit_references([&](Refers kind, std::string& name) {
      if (kind == Refers::StyleOrList) name = renamed(before, after, from, name);
    });
  }
}

}  // namespace onoma
