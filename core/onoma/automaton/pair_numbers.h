#pragma once

#include <cstdint>
#include <vector>

#include <tsl/robin_map.h>

#include "onoma/automaton/acceptor.h"

namespace onoma {

/// Numbers the pairs of an automaton's state and the rules' state in the order in which they are met.
class PairNumbers {
 public:
  struct Pair {
    State own;
    State rules;
  };

  explicit PairNumbers(size_t states) : partners_of_own_(states) {}

  size_t size() const { return pairs_.size(); }
  Pair operator[](size_t number) const { return pairs_[number]; }

  State number(Pair pair) {
    const auto next = static_cast<State>(pairs_.size());
    // Both mostly depend on the last few letters, so the state that remembers more of them has one partner.
    Partner& of_own = partners_of_own_[pair.own];
    if (of_own.state == pair.rules) return of_own.number;
    if (pair.rules >= partners_of_rules_.size()) partners_of_rules_.resize(2 * size_t{pair.rules} + 1);
    Partner& of_rules = partners_of_rules_[pair.rules];
    if (of_rules.state == pair.own) return of_rules.number;
    if (of_own.state == Acceptor::kDead) {
      of_own = {pair.rules, next};
    } else if (of_rules.state == Acceptor::kDead) {
      of_rules = {pair.own, next};
    } else if (const auto [known, is_new] = others_.try_emplace(uint64_t{pair.own} << 32U | pair.rules, next);
               !is_new) {
      return known->second;
    }
    pairs_.push_back(pair);
    return next;
  }

 private:
  struct Partner {
    State state = Acceptor::kDead;
    State number = 0;
  };

  std::vector<Pair> pairs_;
  std::vector<Partner> partners_of_own_;
  std::vector<Partner> partners_of_rules_;
  tsl::robin_map<uint64_t, State, Hash> others_;
};

}  // namespace onoma
