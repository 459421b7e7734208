#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "onoma/automaton/automaton.h"

namespace onoma {

/// A rule as a deterministic automaton without weights. Letters that the rule treats alike share a class, which keeps
/// its table small in an alphabet of thousands.
struct Acceptor {
  static constexpr State kDead = std::numeric_limits<State>::max();

  std::vector<uint32_t> class_of;  ///< by letter
  size_t classes = 0;
  std::vector<State> table;     ///< by state, then by class
  std::vector<bool> accepting;  ///< by state
  State start = 0;

  State next(State state, Letter letter) const { return table[state * classes + class_of[letter]]; }

  bool accepts(Word word) const;

  /// Sends every move that can no longer lead to acceptance to kDead, so that an intersection stops there.
  void cut_dead_ends();
};

/// The smallest acceptor of the words of `trie`, whose letters are classes.
Acceptor minimal_acceptor(const Automaton& trie, std::vector<uint32_t> class_of, size_t classes);

}  // namespace onoma
