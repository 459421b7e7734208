#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "onoma/automaton/intersect.h"
#include "onoma/automaton/sampler.h"
#include "onoma/text/alphabet.h"

namespace onoma {

/// What a method compiles to: its names and their odds, before any rule. Constant, so threads may share it.
struct Model {
  std::shared_ptr<const Alphabet> alphabet;
  SharedAutomaton odds;

  /// A deterministic automaton of the same names that is quick to count; it may be `odds` itself. Null if over budget.
  SharedAutomaton outline;

  /// Whether a name may have several paths in `odds`.
  bool ambiguous = false;

  /// Even gives every path the same odds, whatever its weights.
  Weighing weighing = Weighing::ByOdds;

  /// Set, in place of both automata, if the names can only be drawn one by one.
  std::function<std::unique_ptr<Sampler>(const Sampler::Request&)> make_sampler;

  /// A name of n letters weighs length_weights[n] times what `odds` says. The last value holds for longer names too.
  std::vector<double> length_weights{1};

  /// The most letters in a name when the rules set no limit.
  size_t usual_longest = 0;

  /// Whether there are longer names than the automata hold, as in a recursive grammar that was unfolded only so far.
  bool endless = false;

  /// The names that the model was made from, if any.
  std::shared_ptr<const WordSet> source;

  /// False if the names are the designer's own, which neither the screen nor "not in the source" may drop.
  bool invents = true;

  /// Appends a name as it is shown. Distinct words give distinct text.
  std::function<void(Word, std::string&)> spell;

  /// What `spell` does, where that is simple enough to build into an automaton.
  enum class Spelling : uint8_t { AsItIs, CapitalParts, Irregular } spelling = Spelling::AsItIs;
};

}  // namespace onoma
