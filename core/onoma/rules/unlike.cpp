#include "onoma/rules/unlike.h"

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include <tsl/robin_map.h>

#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// A trie of the names over classes of letters, which it numbers in `acceptor`. Class 0 is for the letters that no name
/// has, and a name's letter that the alphabet lacks is kForeign.
class NameTrie {
 public:
  static constexpr Letter kForeign = 0x7FFF'FFFF;

  NameTrie(std::span<const std::string> names, const Alphabet& alphabet, Acceptor& acceptor) {
    tsl::robin_map<std::string, uint32_t, Hash> class_of_key;
    std::vector<std::string> keys;
    for (Letter letter = 0; letter < alphabet.size(); ++letter) {
      keys.push_back(caseless(alphabet[letter]));
      class_of_key.try_emplace(keys.back(), 0);
    }
    acceptor.classes = 1;
    WordSet words;
    for (const std::string& name : names) {
      std::u32string word;
      for (const auto letter : split_letters(name)) {
        const auto known = class_of_key.find(caseless(letter));
        if (known != class_of_key.end() && known->second == 0) known.value() = acceptor.classes++;
        word += known != class_of_key.end() ? known->second : kForeign;
      }
      words.insert(word);
    }
    for (const std::string& key : keys) acceptor.class_of.push_back(class_of_key[key]);
    nodes = make_trie(words.words());
  }

  Automaton nodes;
};

constexpr State kNowhere = Acceptor::kDead;

/// The state after two slips, from which no word is a twin.
constexpr State kClear = 1;

}  // namespace

// A state is the node that the letters so far spell, if any, and then the nodes that they spell but for one slip.
Acceptor unlike(std::span<const std::string> names, const Alphabet& alphabet) {
  Acceptor acceptor;
  const Automaton trie = NameTrie(names, alphabet, acceptor).nodes;
  WordSet states;
  std::u32string places;
  const auto number = [&](State exact, std::u32string slipped) {
    if (exact != kNowhere) {
      for (const Edge& dropped : trie.edges(exact)) slipped.push_back(dropped.to);
    }
    std::ranges::sort(slipped);
    slipped.erase(std::ranges::unique(slipped).begin(), slipped.end());
    return static_cast<State>(states.insert(static_cast<Letter>(exact) + slipped).first);
  };
  number(0, {});
  [[maybe_unused]] const State clear = number(kNowhere, {});
  assert(clear == kClear);

  std::vector<std::pair<Letter, State>> steps;
  for (size_t state = 0; state < states.size(); ++state) {
    places = states[state];
    const State exact = places.front();
    const auto is_a_name = [&](State node) { return node != kNowhere && trie.end_weight(node) > 0; };
    acceptor.accepting.push_back(std::ranges::none_of(places, is_a_name));

    std::u32string after_any;  // the next letter is one added, or one changed
    if (exact != kNowhere) {
      after_any.push_back(exact);
      for (const Edge& changed : trie.edges(exact)) after_any.push_back(changed.to);
    }
    acceptor.table.resize(acceptor.table.size() + acceptor.classes, number(kNowhere, after_any));

    steps.clear();
    for (const State node : places) {
      if (node == kNowhere) continue;
      for (const Edge& edge : trie.edges(node)) steps.emplace_back(edge.letter, edge.to);
    }
    std::ranges::sort(steps);
    for (auto step = steps.begin(); step != steps.end() && step->first != NameTrie::kForeign;) {
      const Letter letter = step->first;
      State still_exact = kNowhere;
      if (exact != kNowhere) {
        const auto edges = trie.edges(exact);
        if (const auto edge = std::ranges::find(edges, letter, &Edge::letter); edge != edges.end())
          still_exact = edge->to;
      }
      std::u32string slipped = after_any;
      for (; step != steps.end() && step->first == letter; ++step) slipped.push_back(step->second);
      acceptor.table[state * acceptor.classes + letter] = number(still_exact, std::move(slipped));
    }
  }
  return acceptor;
}

double count_twins(const Automaton& words, const Acceptor& unlike, size_t shortest, size_t longest, const Task& task) {
  double twins = 0;
  tsl::robin_map<uint64_t, double, Hash> ways{{0, 1}};  // to each pair of states, with so many letters
  for (size_t length = 0; length <= longest && !ways.empty(); ++length) {
    task.check();
    tsl::robin_map<uint64_t, double, Hash> further(2 * ways.size());
    for (const auto& [pair, count] : ways) {
      const auto own = static_cast<State>(pair >> 32U);
      const auto other = static_cast<State>(pair);
      if (length >= shortest && words.end_weight(own) > 0 && unlike.accepting[other] == 0) twins += count;
      for (const Edge& edge : words.edges(own)) {
        const State next = unlike.next(other, edge.letter);
        if (next != kClear) further[uint64_t{edge.to} << 32U | next] += count;
      }
    }
    ways = std::move(further);
  }
  return twins;
}

}  // namespace onoma
