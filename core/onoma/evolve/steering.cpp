#include "onoma/evolve/steering.h"

#include <algorithm>

#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// The fewest letters to change, add or drop for the rule to accept the word. Letters are added in the order of the
/// states, so that it may be a little over.
size_t edits_to_pass(const Acceptor& rule, Word word) {
  constexpr size_t kLargestTable = 2000;
  constexpr size_t kFar = 1000;
  if (rule.accepts(word)) return 0;
  if (rule.table.size() > kLargestTable || rule.start == Acceptor::kDead) return 1;
  const size_t states = rule.accepting.size();
  const auto for_each_move = [&](auto visit) {
    for (size_t move = 0; move < rule.table.size(); ++move) {
      if (rule.table[move] != Acceptor::kDead) visit(move / rule.classes, move % rule.classes, rule.table[move]);
    }
  };
  std::vector<size_t> edits(states, kFar);
  std::vector<size_t> next(states);
  edits[rule.start] = 0;
  const auto add_letters = [&] {
    for_each_move([&](size_t from, size_t, State to) { edits[to] = std::min(edits[to], edits[from] + 1); });
  };
  add_letters();
  for (const Letter letter : word) {
    std::ranges::transform(edits, next.begin(), [](size_t count) { return count + 1; });
    for_each_move([&](size_t from, size_t kind, State to) {
      next[to] = std::min(next[to], edits[from] + (kind == rule.class_of[letter] ? 0 : 1));
    });
    edits.swap(next);
    add_letters();
  }
  size_t fewest = word.size() + states;
  for (size_t state = 0; state < states; ++state) {
    if (rule.accepting[state] != 0) fewest = std::min(fewest, edits[state]);
  }
  return fewest;
}

}  // namespace

size_t distance_from_rules(const RuleSet& rules, Word word) {
  size_t distance =
      rules.shortest - std::min(word.size(), rules.shortest) + word.size() - std::min(word.size(), rules.longest);
  for (size_t index = 0; index < rules.narrow_count; ++index) distance += edits_to_pass(rules.acceptors[index], word);
  return distance;
}

Appeal::Appeal(const Taste& taste, std::string_view seed)
    : starts_(pieces_of(taste.favoured_starts)), ends_(pieces_of(taste.favoured_ends)) {
  constexpr double kEachName = 1.5;
  constexpr double kMost = 2.5;
  const Tokens familiar = triples_of(letter_tokens(seed));
  const auto learn = [&](const SharedNames& names, double weight) {
    for (const std::string& name : *names) {
      for (const uint64_t triple : triples_of(letter_tokens(plain_form(lower_case(name))))) {
        if (std::ranges::count(familiar, triple) == 0) by_triple_[triple] += weight;
      }
    }
  };
  learn(taste.liked, kEachName);
  learn(taste.disliked, -kEachName);
  for (auto entry = by_triple_.begin(); entry != by_triple_.end(); ++entry)
    entry.value() = taste.strength * std::clamp(entry->second, -kMost, kMost);
}

double Appeal::of(std::string_view letters, std::string_view plain) const {
  constexpr double kFavoured = 5;
  double sum = 0;
  if (std::ranges::any_of(starts_, [&](const std::string& piece) { return letters.starts_with(piece); }))
    sum += kFavoured;
  if (std::ranges::any_of(ends_, [&](const std::string& piece) { return letters.ends_with(piece); })) sum += kFavoured;
  if (by_triple_.empty()) return sum;
  for (const uint64_t triple : triples_of(letter_tokens(plain))) {
    if (const auto found = by_triple_.find(triple); found != by_triple_.end()) sum += found->second;
  }
  return sum;
}

}  // namespace onoma
