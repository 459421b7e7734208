#include "onoma/lists/blend.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/lists/list_summary.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

[[noreturn]] void fail_empty(const Ingredient& ingredient) {
  const std::string list = in_quotes(ingredient.list_name);
  if (ingredient.entries.empty()) throw Error(fmt::format("The list {} has no names yet.", list));
  if (ingredient.tags.empty()) throw Error(fmt::format("Every name in {} has a weight of 0.", list));
  constexpr size_t kMostShown = 50;
  std::vector<std::string> known;
  for (const Tally& tag : tally_tags(ingredient.entries)) known.push_back(tag.what);
  if (known.size() > kMostShown) {
    known.resize(kMostShown);
    known.emplace_back("…");
  }
  throw Error(fmt::format("No name in {} is tagged {}. {}", list, in_quotes(join(ingredient.tags.all(), " + ")),
                          known.empty() ? "The list has no tags." : "Its tags are: " + join(known, ", ") + "."));
}

/// Calls visit(entry) for each entry that the ingredient picks.
template <class Visit>
void for_each_picked(const Ingredient& ingredient, Visit visit) {
  ingredient.entries.for_each([&](size_t, const Entry& entry) {
    if (picks(ingredient, entry)) visit(entry);
  });
}

uint64_t find_capitals(std::string_view written, std::string_view lower) {
  if (written == lower) return 0;
  thread_local std::vector<std::string_view> written_letters;
  thread_local std::vector<std::string_view> lower_letters;
  split_letters(written, written_letters);
  split_letters(lower, lower_letters);
  uint64_t capitals = 0;
  bool has_small_letter = false;
  for (size_t at = 0; at < std::min({written_letters.size(), lower_letters.size(), size_t{64}}); ++at) {
    const std::string_view letter = written_letters[at];
    if (letter != lower_letters[at]) {
      capitals |= uint64_t{1} << at;
    } else {
      has_small_letter = has_small_letter || is_alphabetic(letter);
    }
  }
  return has_small_letter ? capitals : 0;
}

}  // namespace

size_t Corpus::longest() const { return length_counts().size() - 1; }

std::vector<double> Corpus::length_counts() const {
  std::vector<double> counts(1);
  for (size_t name = 0; name < names.size(); ++name) {
    const size_t length = names[name].size();
    counts.resize(std::max(counts.size(), length + 1));
    ++counts[length];
  }
  return counts;
}

Corpus gather(const Blend& blend, Case letter_case, const Task& task) {
  if (blend.empty()) throw Error("Choose a word list for this style.");
  Corpus corpus;
  Words picked;
  std::vector<double> weights;
  std::vector<uint64_t> capitals;
  std::vector<size_t> ends;
  std::u32string word;
  double all_shares = 0;
  std::vector<CaseRules> case_rules;
  for (const Ingredient& ingredient : blend) {
    CaseEvidence evidence;
    if (letter_case == Case::Lower) for_each_picked(ingredient, [&](const Entry& entry) { evidence.add(entry.name); });
    corpus.case_rules = std::max(corpus.case_rules, case_rules.emplace_back(evidence.rules()));
  }
  for (const Ingredient& ingredient : blend) {
    const size_t start = picked.size();
    // Beside a Turkic list, every other must keep its first I too, or two words would be spelled alike.
    const CaseRules rules = std::max(case_rules[ends.size()], std::min(corpus.case_rules, CaseRules::Mixed));
    for_each_picked(ingredient, [&](const Entry& entry) {
      task.tick(picked.size() - start, ingredient.entries.size());
      const std::string name = letter_case == Case::Lower ? learned_form(entry.name, rules) : entry.name;
      corpus.alphabet.read(name, word);
      capitals.push_back(find_capitals(entry.name, rules == CaseRules::Usual ? name : lower_case(entry.name)));
      picked.push_back(word);
      weights.push_back(entry.weight);
    });
    if (ingredient.share > 0 && picked.size() == start) fail_empty(ingredient);
    all_shares += std::max(ingredient.share, 0.0);
    ends.push_back(picked.size());
  }
  if (picked.size() == 0) throw Error("Every list of this style has a share of 0. Raise one.");
  assert(weights.size() == picked.size() && capitals.size() == picked.size());
  picked.renumber(corpus.alphabet.sort());

  corpus.names.reserve(picked.size());
  std::vector<double> own_weights;  // by name, within one ingredient
  for (size_t part = 0, row = 0; part < blend.size(); ++part) {
    own_weights.assign(corpus.names.size(), 0);
    for (; row < ends[part]; ++row) {
      task.tick(row, picked.size());
      const auto [name, is_new] = corpus.names.insert(picked[row]);
      if (is_new) {
        own_weights.push_back(0);
        corpus.capitals.push_back(0);
      }
      if (corpus.capitals[name] == 0) corpus.capitals[name] = capitals[row];
      own_weights[name] += weights[row];
    }
    corpus.ingredient_ends.push_back(corpus.names.size());
    const auto add_to = [&](std::vector<double>& blended) {
      double own_total = 0;
      for (const double weight : own_weights) own_total += weight;
      if (own_total == 0) return;
      const double portion = blend[part].share / all_shares * static_cast<double>(picked.size());
      const double scale = blend.size() == 1 ? 1 : portion / own_total;
      blended.resize(own_weights.size());
      for (size_t name = 0; name < own_weights.size(); ++name) blended[name] += own_weights[name] * scale;
    };
    add_to(corpus.weights);
    for (double& weight : own_weights) weight = std::sqrt(weight);
    add_to(corpus.softened_weights);
  }
  return corpus;
}

}  // namespace onoma
