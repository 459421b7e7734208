#pragma once

#include <span>
#include <vector>

#include "onoma/base/random.h"
#include "onoma/base/task.h"
#include "onoma/evolve/drift.h"

namespace onoma {

inline constexpr int kUsualEras = 3;

/// Just `eras` eras, of up to three laws each from assets/sound-laws.txt. Each law changes some of these names, undoes
/// no earlier one, and leaves them sayable, distinct and recognisable. An era has no laws once no more would.
std::vector<Era> invent_history(std::span<const OldName> names, Medium medium, int eras, Random random,
                                const Task& task = {});

}  // namespace onoma
