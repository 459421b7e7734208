#pragma once

#include <functional>

#include "onoma/rules/rules.h"
#include "onoma/whole_names/balance.h"
#include "onoma/whole_names/settings.h"
#include "onoma/whole_names/source_index.h"

namespace onoma {

/// How much more, or less, of a word is wanted. Above 0.
using Lean = std::function<double(Word)>;

/// The chain that proposes some candidates, and that writes the names that come after them.
Model fallback_chain(const SourceIndex& index, const WholeNameSettings& settings, const Task& task = {});

/// A shortlist of names that fit the rules, joined to a chain that is so faint that it is heard only once they are used
/// up. The chain can write them too, so the rules change which names are likely, and never which are possible.
class WholeNames {
 public:
  WholeNames(const SourceIndex& index, const WholeNameSettings& settings, const Rules& rules, const Task& task = {});

  /// Quick, as nothing is judged again. A name that loses nearly all its odds to the lean is no longer good.
  Model model(const Lean& lean = {}, const Task& task = {}) const;

  const Alphabet& alphabet() const { return *chain_.script.alphabet; }

 private:
  Model chain_;
  Words words_;
  Shortlist shortlist_;
};

}  // namespace onoma
