#pragma once

#include "onoma/evolve/profile.h"

namespace onoma {

/// Needleman-Wunsch with a genome in each lane of the best vectors that this processor has. Every sum must fit a lane.
void score_in_lanes(const ProfileTables<int16_t>& tables, std::span<const Genome> genomes, std::span<Points> scores);
void score_in_lanes(const ProfileTables<int64_t>& tables, std::span<const Genome> genomes, std::span<Points> scores);

}  // namespace onoma
