#pragma once

#include "onoma/automaton/lettering.h"
#include "onoma/lists/blend.h"

namespace onoma {

/// How lower-case names get their capitals. Every part starts with one, except where most of the source does otherwise:
/// for a whole part ("van", "upon"), after a separator ("As'taq"), or for an opening ("McCoy", "Ó hAodha").
Lettering learn_capitals(const Corpus& corpus);

}  // namespace onoma
