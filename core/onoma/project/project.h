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
#include "onoma/project/name_set.h"
#include "onoma/rules/rules.h"
#include "onoma/text/named.h"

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
  std::string group;    ///< the heading that it is listed under, if any
  std::string said_as;  ///< the spelling table by which its kept names are said; if empty, the project's

  /// "markov", "list", "grammar" or "evolve".
  std::string_view method_name() const;

  bool operator==(const Style&) const = default;
};

struct Project {
  std::vector<WordList> lists;
  std::vector<Style> styles;
  std::vector<NameSet> sets;
  Phonetics phonetics;
  ScreenWords screen;
  SharedRows<std::string> rejected;  ///< names that are never drawn for a set again

  bool operator==(const Project&) const = default;
};

/// These throw Error, listing the names that there are, if none is `name`.
const Style& style_named(const Project& project, std::string_view name);
const NameSet& set_named(const Project& project, std::string_view name);

}  // namespace onoma
