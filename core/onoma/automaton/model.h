#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "onoma/automaton/intersect.h"
#include "onoma/text/alphabet.h"

namespace onoma {

/// What a method compiles to: its names and their odds, before any rule. Constant, so threads may share it.
struct Model {
  std::shared_ptr<const Alphabet> alphabet;
  SharedAutomaton odds;

  /// An automaton of the same names that is quicker to count, or else `odds` itself.
  SharedAutomaton outline;

  /// A name of n letters weighs length_weights[n] times what `odds` says. The last value holds for longer names too.
  std::vector<double> length_weights{1};

  /// The most letters in a name when the rules set no limit.
  size_t usual_longest = 0;

  /// The names that the model was made from, if any.
  std::shared_ptr<const WordSet> source;

  /// False if the names are the designer's own, which neither the screen nor "not in the source" may drop.
  bool invents = true;

  /// Appends a name as it is shown. Distinct words give distinct text.
  std::function<void(Word, std::string&)> spell;
};

}  // namespace onoma
