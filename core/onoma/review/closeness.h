#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "onoma/phonetics/sound.h"

namespace onoma {

/// Two names are close, so that players could take one for the other, if one offers a key that the other seeks. No
/// pairs need be compared. The relation is the same in both directions.
struct ClosenessKeys {
  std::vector<uint64_t> offered;
  std::vector<uint64_t> sought;
};

ClosenessKeys closeness_keys(const std::string& name, const Sounds& sounds);

}  // namespace onoma
