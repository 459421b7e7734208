#pragma once

#include <cstdint>

#include "onoma/text/words.h"

namespace onoma {

/// A name that is learned from.
struct Example {
  enum class Role : uint8_t {
    Own,       ///< the style's source has it
    Kin,       ///< borrowed from the rest of the same list, where a tag picks only some
    Stranger,  ///< borrowed from the built-in names
  };

  Word word;
  float weight;  ///< about 1
  Role role;
  uint32_t ingredient = 0;  ///< of the blend
};

}  // namespace onoma
