#include "onoma/rules/patterns.h"

#include <deque>
#include <map>

namespace onoma {

Acceptor find_patterns(std::span<const Pattern> patterns, std::span<const std::string> keys, std::string_view edge,
                       Wanted wanted) {
  // Class 0 is for the letters that no pattern has. Patterns with a key that no letter has are left out.
  std::map<std::string_view, uint32_t> class_of_key{{edge, 1}};
  for (const std::string& key : keys) class_of_key.try_emplace(key, 0);
  size_t classes = 2;
  std::vector<std::vector<uint32_t>> possible;
  for (const Pattern& pattern : patterns) {
    if (!std::ranges::all_of(pattern, [&](const std::string& key) { return class_of_key.contains(key); })) continue;
    auto& symbols = possible.emplace_back();
    for (const std::string& key : pattern) {
      uint32_t& symbol = class_of_key[key];
      if (symbol == 0) symbol = static_cast<uint32_t>(classes++);
      symbols.push_back(symbol);
    }
  }

  // Aho-Corasick. State 0 has matched nothing, and state 1 has matched a whole pattern and stays there.
  constexpr State kFound = 1;
  std::vector<State> table(2 * classes);
  std::fill(table.begin() + static_cast<ptrdiff_t>(classes), table.end(), kFound);
  for (const auto& symbols : possible) {
    State state = 0;
    for (size_t at = 0; at < symbols.size(); ++at) {
      const size_t cell = state * classes + symbols[at];
      if (at + 1 == symbols.size()) {
        table[cell] = kFound;
      } else if (table[cell] == 0) {
        table[cell] = static_cast<State>(table.size() / classes);
        table.resize(table.size() + classes);
      }
      state = table[cell];
    }
  }
  struct Link {
    State state;
    State fallback;  // where the longest proper suffix of the state's run leads
  };
  for (std::deque<Link> waiting{{0, 0}}; !waiting.empty(); waiting.pop_front()) {
    const auto [state, fallback] = waiting.front();
    for (size_t symbol = 0; symbol < classes; ++symbol) {
      State& next = table[state * classes + symbol];
      const State otherwise = state == 0 ? 0 : table[fallback * classes + symbol];
      if (next == 0 || otherwise == kFound) {
        next = otherwise;
      } else if (next != kFound) {
        waiting.push_back({next, otherwise});
      }
    }
  }

  Acceptor acceptor{.classes = classes, .start = table[1]};
  for (const std::string& key : keys) acceptor.class_of.push_back(class_of_key[key]);
  for (size_t row = 0; row < table.size(); row += classes) {
    acceptor.accepting.push_back((table[row + 1] == kFound) == (wanted == Wanted::Any));
  }
  acceptor.table = std::move(table);
  acceptor.cut_dead_ends();
  return acceptor;
}

}  // namespace onoma
