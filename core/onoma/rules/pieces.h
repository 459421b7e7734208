#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "onoma/rules/patterns.h"
#include "onoma/text/alphabet.h"

namespace onoma {

/// The comma-separated pieces of one rule, such as "starts with", as patterns over an alphabet's letters.
///
/// Ignoring case is more than folding it: I is the capital of both i and ı, which differ, and SS is that of ß. So a
/// piece has a pattern for each way in which the alphabet can spell it.
struct Pieces {
  static constexpr std::string_view kEdge = "\n";  ///< the key of a name's start and end, which no letter has

  /// Throws Error if the spellings are too many.
  Pieces(std::string_view rule, const Alphabet& alphabet);

  std::vector<std::string> keys;                ///< by letter
  std::vector<std::vector<Pattern>> spellings;  ///< by piece; none if the alphabet cannot spell it

  std::vector<Pattern> all_spellings() const;
  std::vector<Pattern> as_beginnings() const;
  std::vector<Pattern> as_endings() const;
};

}  // namespace onoma
