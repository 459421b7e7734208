#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "onoma/automaton/path_sums.h"
#include "onoma/base/random.h"

namespace onoma {

/// Which rule made each part of a text.
struct Anatomy {
  struct Piece {
    std::string_view maker;  ///< views the grammar
    size_t begin = 0;
    size_t end = 0;
    int depth = 0;
    bool is_import = false;
  };

  std::string text;
  std::vector<Piece> pieces;  ///< each before those inside it
};

/// Draws the names of a model that is no automaton. For one thread.
class Sampler {
 public:
  struct Request {
    Random random;
    size_t longest;
    Weighing weighing;  ///< Even is only as near as the model can come
  };
  struct Draw {
    std::string name;   ///< empty if the draw came to nothing
    double rarity;      ///< one over its odds
    bool exact_rarity;  ///< false if that is only its mean over many draws
    size_t work;        ///< in steps of about a letter
  };

  virtual ~Sampler() = default;
  virtual Draw draw() = 0;

  /// Of the latest draw.
  virtual const Anatomy& anatomy() const = 0;
};

}  // namespace onoma
