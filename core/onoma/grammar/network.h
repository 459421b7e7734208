#pragma once

#include <optional>
#include <vector>

#include "onoma/automaton/intersect.h"
#include "onoma/grammar/checked_grammar.h"

namespace onoma {

/// A grammar as automata that call each other: one for each rule, import, and part that had to be listed out.
struct Network {
  /// A symbol with this bit is an index into `calls`, and one without is a letter.
  static constexpr Letter kCall = 0x4000'0000;

  struct Body {
    SharedAutomaton automaton;     ///< acyclic, with each state's weights summing to 1
    std::vector<Letter> letters;   ///< an import's letters in our alphabet; empty if they are ours already
    std::vector<double> shortest;  ///< by state, as in Bounds; empty if it calls nothing
  };
  struct Call {
    uint32_t body;
    std::vector<Casing> casings;  ///< the outermost first
    double shortest;
  };

  Alphabet alphabet;
  std::vector<Body> bodies;
  std::vector<Call> calls;
  uint32_t start = 0;
  CaseRules case_rules = CaseRules::Usual;
  bool collapses = false;  ///< whether some call does

  /// Nothing if the rule has variables, or a modifier that reshapes too many texts, or too large an import.
  static std::optional<Network> make(const CheckedGrammar& grammar, uint32_t rule, const Task& task = {});
};

}  // namespace onoma
