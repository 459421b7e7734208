#include "onoma/automaton/acceptor.h"

#include <functional>
#include <utility>

namespace onoma {

void Acceptor::cut_dead_ends() {
  std::vector<bool> alive(accepting.begin(), accepting.end());
  const auto is_alive = [&](State state) { return state != kDead && alive[state]; };
  for (bool grew = true; grew;) {
    grew = false;
    for (size_t state = alive.size(); state-- > 0;) {
      if (!alive[state] && std::ranges::any_of(std::span(table).subspan(state * classes, classes), is_alive)) {
        alive[state] = true;
        grew = true;
      }
    }
  }
  std::ranges::replace_if(table, std::not_fn(is_alive), kDead);
  if (!is_alive(start)) start = kDead;
}

Acceptor minimal_acceptor(const Automaton& trie, std::vector<uint32_t> class_of, size_t classes) {
  Acceptor acceptor{.class_of = std::move(class_of), .classes = classes};
  // A trie's children come after their parents, so going backwards meets equal futures as equal rows.
  WordSet rows;
  std::vector<State> merged(trie.states());
  std::u32string row;
  for (auto state = static_cast<State>(trie.states()); state-- > 0;) {
    row.assign(classes, Acceptor::kDead);
    for (const Edge& edge : trie.edges(state)) row[edge.letter] = merged[edge.to];
    const bool accepting = trie.end_weight(state) > 0;
    row.push_back(accepting ? 1 : 0);
    const auto [number, is_new] = rows.insert(row);
    merged[state] = number;
    if (!is_new) continue;
    acceptor.table.insert(acceptor.table.end(), row.begin(), row.end() - 1);
    acceptor.accepting.push_back(accepting);
  }
  acceptor.start = merged[0];
  return acceptor;
}

}  // namespace onoma
