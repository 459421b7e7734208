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

  explicit PairNumbers(size_t states) : first_partners_(states, {Acceptor::kDead, 0}) {}

  size_t size() const { return pairs_.size(); }
  Pair operator[](size_t number) const { return pairs_[number]; }

  State number(Pair pair) {
    const auto next = static_cast<State>(pairs_.size());
    // Rules mostly depend on the last few letters, as a chain's state does, so most states have one partner.
    Partner& first = first_partners_[pair.own];
    if (first.rules == pair.rules) return first.number;
    if (first.rules == Acceptor::kDead) {
      first = {pair.rules, next};
    } else if (const auto [known, is_new] = others_.try_emplace(uint64_t{pair.own} << 32U | pair.rules, next);
               !is_new) {
      return known->second;
    }
    pairs_.push_back(pair);
    return next;
  }

 private:
  struct Partner {
    State rules;
    State number;
  };

  std::vector<Pair> pairs_;
  std::vector<Partner> first_partners_;
  tsl::robin_map<uint64_t, State, Hash> others_;
};

}  // namespace onoma
