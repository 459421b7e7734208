#pragma once

#include "onoma/evolve/evolution.h"

namespace onoma::ui {

/// The seed, and under it a generation's members, fittest first, as letters or as sounds. Each part is coloured by how
/// its sounds score against the seed's, and a key to the colours ends the view.
void draw_population(const Habitat& habitat, const Evolution& evolution, size_t generation, bool is_spelled);

}  // namespace onoma::ui
