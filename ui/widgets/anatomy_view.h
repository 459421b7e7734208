#pragma once

#include "onoma/automaton/sampler.h"

namespace onoma::ui {

/// A name in large type, and under each part of it a bar with the rule that made it, the innermost rules nearest.
void draw_anatomy(const Anatomy& anatomy);

}  // namespace onoma::ui
