#pragma once

#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/lists/word_list.h"
#include "onoma/text/alphabet.h"
#include "onoma/text/letter_case.h"

namespace onoma {

/// The entries of one list that carry all of `tags`.
struct Ingredient {
  std::string list_name;  ///< for messages
  Entries entries;
  Tags tags;
  double share = 1;

  bool operator==(const Ingredient&) const = default;
};

inline bool picks(const Ingredient& ingredient, const Entry& entry) {
  return ingredient.share > 0 && entry.weight > 0 && entry.tags.includes(ingredient.tags);
}

/// Several ingredients. Each makes up its share of the total weight, however many entries it has.
using Blend = std::vector<Ingredient>;

/// The distinct names of a blend, as numbered letters.
struct Corpus {
  Alphabet alphabet;
  WordSet names;
  std::vector<double> weights;  ///< by name; repeated entries add up

  /// By name: its blended weight if every entry had the square root of its own. A few very common names should not be
  /// all that a model of new names learns from, but the shares still hold.
  std::vector<double> softened_weights;

  /// By name, if gathered in lower case: bit i is set if letter i was a capital. 0 where the entry was all in one case,
  /// which says nothing of how names are written.
  std::vector<uint64_t> capitals;

  /// If gathered in lower case, the rules for learned_form() that read another name into this alphabet.
  CaseRules case_rules = CaseRules::Usual;

  /// By ingredient: how many of the names it, or an earlier one, has.
  std::vector<size_t> ingredient_ends;

  size_t longest() const;

  /// How many names have each length.
  std::vector<double> length_counts() const;
};

enum class Case : uint8_t { AsWritten, Lower };

/// Throws Error, naming the tags that the list does have, if an ingredient picks no entry.
Corpus gather(const Blend& blend, Case letter_case, const Task& task = {});

}  // namespace onoma
