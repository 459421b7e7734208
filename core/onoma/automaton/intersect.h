#pragma once

#include <memory>
#include <span>

#include "onoma/automaton/acceptor.h"
#include "onoma/automaton/automaton.h"

namespace onoma {

using SharedAutomaton = std::shared_ptr<const Automaton>;

/// The words of `automaton`, with their weights, that every rule accepts; right for words of up to `longest` letters.
/// Only reachable states are built. Null if that takes more than `budget` edges.
SharedAutomaton intersect(const SharedAutomaton& automaton, std::span<const Acceptor> rules, size_t longest,
                          size_t budget, const Task& task = {});

}  // namespace onoma
