#pragma once

#include <memory>

#include "onoma/evolve/evolution.h"

namespace onoma::ui {

/// The seed, and under it a generation's members, fittest first, each sound coloured by its column's score.
void draw_population(const Evolution& evolution, size_t generation, const std::shared_ptr<const Scorer>& scorer);

}  // namespace onoma::ui
