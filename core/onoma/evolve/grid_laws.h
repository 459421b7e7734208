#pragma once

#include <vector>

#include "onoma/evolve/law_reader.h"
#include "onoma/phonetics/grid.h"

// Sound laws, written from what a grid says. Changes in one setting make one law, so that a chain of them moves at
// once.
namespace onoma {

Era era_of(const SoundChange& preset);

/// From the context rules that score over a half, and the dozen highest cells that are painted up. A cell runs the way
/// that scores more or, if painted both ways alike, towards the weaker sound. No laws if there are none of these.
Era era_of(const Grid& grid);

}  // namespace onoma
