#pragma once

#include <cstdint>
#include <vector>

#include "onoma/automaton/automaton.h"

namespace onoma {

/// A rule as a deterministic automaton without weights. Letters that the rule treats alike share a class, which keeps
/// its table small in an alphabet of thousands.
struct Acceptor {
  static constexpr State kDead = runtime::Check::kDead;

  std::vector<uint32_t> class_of;  ///< by letter
  size_t classes = 0;
  std::vector<State> table;        ///< by state, then by class
  std::vector<uint8_t> accepting;  ///< by state
  State start = 0;

  State next(State state, Letter letter) const { return table[state * classes + class_of[letter]]; }

  runtime::Check view() const { return {class_of, table, accepting, classes, start}; }
  bool accepts(Word word) const { return view().accepts(word); }

  /// Sends every move that can no longer lead to acceptance to kDead, so that an intersection stops there.
  void cut_dead_ends();
};

/// The smallest acceptor of the words of `trie`, whose letters are classes.
Acceptor minimal_acceptor(const Automaton& trie, std::vector<uint32_t> class_of, size_t classes);

}  // namespace onoma
