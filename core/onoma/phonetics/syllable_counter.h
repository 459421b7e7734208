#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "onoma/phonetics/spelling.h"

namespace onoma {

/// A spelling table as the smallest machine that takes a name letter by letter, and counts the syllables that the table
/// reads in it. It starts in state 0.
struct SyllableCounter {
  /// For names of these letters. Those that the table lacks count as their transliterations. Throws Error if the
  /// table's conditions look so far ahead that no small machine can follow them.
  SyllableCounter(const Spelling& table, std::span<const std::string> letters);

  struct Step {
    uint32_t to;
    uint32_t syllables;  ///< that have become certain
  };

  std::vector<uint32_t> class_of;  ///< by letter
  size_t classes = 0;
  std::vector<Step> steps;       ///< by state, then by class
  std::vector<uint32_t> at_end;  ///< by state, the syllables still to count if the name ends there
};

}  // namespace onoma
