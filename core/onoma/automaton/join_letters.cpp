#include "onoma/automaton/join_letters.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include <tsl/robin_map.h>

#include "onoma/base/budgets.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// A state of the result is one of the original, with the edges barred that would have joined the letter before it.
/// Those are followed at once instead, when that letter's edge is made.
class Joiner {
 public:
  Joiner(const Automaton& automaton, Alphabet& alphabet) : automaton_(automaton), alphabet_(alphabet) {}

  std::optional<Automaton> join(const Task& task) {
    Automaton result;
    places_.insert(std::u32string(1, 0));
    for (size_t place = 0; place < places_.size(); ++place) {
      task.tick(place, places_.size());
      const std::u32string key(places_[place]);
      std::vector<Edge> waiting;
      for (const Edge& edge : automaton_.edges(key[0])) {
        if (key.find(edge.letter, 1) == std::u32string::npos) waiting.push_back(edge);
      }
      std::vector<Edge> edges;
      while (!waiting.empty()) {
        const Edge edge = waiting.back();
        waiting.pop_back();
        edges.push_back({edge.letter, follow(edge, waiting), edge.weight});
        if (steps_ > budgets.unfold_edges) return std::nullopt;
      }
      std::ranges::stable_sort(edges, {}, &Edge::letter);
      for (const Edge& edge : edges) result.add_edge(edge);
      result.finish_state(automaton_.end_weight(key[0]));
    }
    return result;
  }

 private:
  static constexpr Letter kApart = std::numeric_limits<Letter>::max();

  /// The place that `edge` leads to if its letter is whole. Each way for the letter to go on is added to `longer`.
  State follow(const Edge& edge, std::vector<Edge>& longer) {
    std::u32string key(1, edge.to);
    ++steps_;
    for (const Edge& next : automaton_.edges(edge.to)) {
      const Letter both = joined(edge.letter, next.letter);
      if (both == kApart) continue;
      key.push_back(next.letter);
      longer.push_back({both, next.to, to_weight(double{edge.weight} * next.weight)});
    }
    return places_.insert(key).first;
  }

  Letter joined(Letter left, Letter right) {
    while (may_join_.size() < alphabet_.size())
      may_join_.push_back(may_join_a_neighbour(alphabet_[static_cast<Letter>(may_join_.size())]));
    if (!may_join_[left] && !may_join_[right]) return kApart;
    const auto [known, is_new] = pairs_.try_emplace(uint64_t{left} << 32U | right, kApart);
    if (!is_new) return known->second;
    ++steps_;
    if (const std::string text = tidy_fragment(alphabet_[left] + alphabet_[right]); count_letters(text) == 1) {
      std::u32string word;
      alphabet_.read(text, word);
      known.value() = word.front();
    }
    return known->second;
  }

  const Automaton& automaton_;
  Alphabet& alphabet_;
  WordSet places_;  // a state, then its barred letters
  std::vector<bool> may_join_;
  tsl::robin_map<uint64_t, Letter, Hash> pairs_;
  size_t steps_ = 0;
};

}  // namespace

bool has_joining_letters(const Alphabet& alphabet) {
  for (Letter letter = 0; letter < alphabet.size(); ++letter) {
    if (may_join_a_neighbour(alphabet[letter])) return true;
  }
  return false;
}

std::optional<Automaton> join_letters(const Automaton& automaton, Alphabet& alphabet, const Task& task) {
  return Joiner(automaton, alphabet).join(task);
}

}  // namespace onoma
