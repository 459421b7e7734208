#include "onoma/project/templates.h"

#include "onoma/project/edits.h"
#include "onoma/project/references.h"

namespace onoma {
namespace {

/// Adds a style to `part` after everything that it draws on. `met` guards against styles that use each other.
void gather_style(const Project& from, const Style& style, Project& part, std::vector<const Style*>& met) {
  if (std::ranges::count(met, &style) > 0) return;
  met.push_back(&style);
  Style copy = style;
  copy.visit_references([&](Refers kind, const std::string& name) {
    Referent used;
    if (kind == Refers::List) used.list = find_named(from.lists, name);
    if (kind == Refers::StyleOrList) used = resolve(from, name, style.name);
    if (used.style != nullptr) gather_style(from, *used.style, part, met);
    if (used.list != nullptr && find_named(part.lists, used.list->name) == nullptr) part.lists.push_back(*used.list);
  });
  part.styles.push_back(std::move(copy));
}

/// Whatever the project has of its own under the same name stays.
void copy_sounds(const Phonetics& from, Style& style, Phonetics& phonetics) {
  style.visit_references([&](Refers kind, const std::string& name) {
    const Spelling* table = kind == Refers::Spelling ? find_named(from.spellings, name) : nullptr;
    if (table != nullptr && find_named(phonetics.spellings, name) == nullptr) phonetics.spellings.push_back(*table);
    if (kind == Refers::Pronunciation && from.pronunciations->contains(name))
      phonetics.pronunciations.edit([&](auto& known) { known.insert(*from.pronunciations->find(name)); });
  });
}

bool same_contents(const WordList& one, const WordList& other) {
  bool same = one.entries.size() == other.entries.size();
  one.entries.for_each([&](size_t row, const Entry& entry) { same = same && entry == other.entries[row]; });
  return same;
}

}  // namespace

void copy_style(const Project& from, std::string_view style, Project& project) {
  Project part;
  std::vector<const Style*> met;
  gather_style(from, style_named(from, style), part, met);

  for (Style& own : part.styles) copy_sounds(from.phonetics, own, project.phonetics);

  const auto bring = [&](Kind kind, const auto& items, const auto& known, auto may_share) {
    for (size_t index = 0; index < items.size(); ++index) {
      const auto* holder = find_named(known, items[index].name);
      if (holder != nullptr && may_share(index, *holder)) continue;
      if (holder != nullptr) {
        auto all = known;
        all.insert(all.end(), items.begin(), items.end());
        rename(part, kind, index, unused_name(all, items[index].name));
      }
      if (kind == Kind::List) {
        add(project, part.lists[index]);
      } else {
        add(project, part.styles[index]);
      }
    }
  };
  bring(Kind::List, part.lists, project.lists,
        [&](size_t index, const WordList& holder) { return same_contents(part.lists[index], holder); });
  bring(Kind::Style, part.styles, project.styles, [&](size_t index, const Style& holder) {
    return index + 1 < part.styles.size() && part.styles[index] == holder;
  });
}

}  // namespace onoma
