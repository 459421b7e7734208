#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "onoma/evolve/settings.h"
#include "onoma/grammar/settings.h"
#include "onoma/lists/word_list.h"
#include "onoma/markov/settings.h"
#include "onoma/phonetics/phonetics.h"
#include "onoma/rules/rules.h"

// The project is a plain value, cheap to copy and to compare, because its long lists are shared. Nothing derived, such
// as a model or a preview, is part of it.
namespace onoma {

/// The entries of a word list that carry all of `tags`, as `share` of a style's source.
struct Pick {
  std::string list;
  Tags tags;
  double share = 1;

  bool operator==(const Pick&) const = default;
};

/// Names come straight from the source.
struct ListMethod {
  bool operator==(const ListMethod&) const = default;
};

using Method = std::variant<MarkovSettings, ListMethod, GrammarSettings, EvolveSettings>;

struct Style {
  std::string name;
  std::vector<Pick> source;  ///< a grammar has none
  Method method;
  Rules rules;

  /// "markov", "list", "grammar" or "evolve".
  std::string_view method_name() const;

  bool operator==(const Style&) const = default;
};

struct KeptName {
  uint32_t id = 0;  ///< never changes, and is never used again in its set
  std::string name;
  std::string style;

  bool operator==(const KeptName&) const = default;
};

struct NameSet {
  std::string name;
  SharedRows<KeptName> names;
  uint32_t next_id = 1;

  bool operator==(const NameSet&) const = default;
};

struct Project {
  std::vector<WordList> lists;
  std::vector<Style> styles;
  std::vector<NameSet> sets;
  Phonetics phonetics;

  bool operator==(const Project&) const = default;
};

/// Whether two names of styles, lists or sets are the same to a reader.
bool same_name(std::string_view left, std::string_view right);

/// The style, list or set of that name, or null.
template <class Items>
auto* find_named(Items& items, std::string_view name) {
  for (auto& item : items) {
    if (same_name(item.name, name)) return &item;
  }
  return static_cast<decltype(items.data())>(nullptr);
}

/// `wanted`, or else the first of "wanted 2", "wanted 3" and so on that is free.
template <class Items>
std::string unused_name(const Items& items, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; find_named(items, name) != nullptr; ++number) name = wanted + " " + std::to_string(number);
  return name;
}

/// These throw Error, listing the names that there are, if none is `name`.
const Style& style_named(const Project& project, std::string_view name);
const NameSet& set_named(const Project& project, std::string_view name);

}  // namespace onoma
