#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "onoma/phonetics/scorer.h"

namespace onoma {

/// A name as bytes, each the place of a sound in an inventory.
using Genome = std::string;

inline constexpr size_t kLargestInventory = 256;
inline constexpr size_t kLongestGenome = 100;

inline size_t gene_at(const Genome& genome, size_t at) { return static_cast<unsigned char>(genome[at]); }
Sounds sounds_of(const Genome& genome, const Sounds& inventory);

/// Every score that an alignment with one seed can use, as whole multiples of `unit`.
template <class Lane>
struct ProfileTables {
  /// Rows are this long whatever they hold, so that any vector can be loaded from one.
  static constexpr size_t kRow = kLargestInventory;

  size_t sounds = 0;
  Points unit = 1;
  Lane gap = 0;                    ///< for any added sound, if `adds` is empty
  std::vector<Lane> adds;          ///< a row for each setting, by gene
  std::vector<Lane> drops;         ///< by place in the seed
  std::vector<Lane> changes;       ///< a row for each place, by gene
  std::vector<Lane> surroundings;  ///< a row for each place, by setting; empty if they do not count
  std::vector<Lane> sides;         ///< one row, by gene: what the sound is to a neighbour, as in a Setting
  std::vector<Lane> tones;         ///< one row, by gene: 1 for a tone; empty if there are none
};

/// Scores many variants against one seed at once, one in each SIMD lane. Constant, so threads may share it.
class Profile {
 public:
  Profile(const Scorer& scorer, const Sounds& seed, const Sounds& inventory);

  /// Sets each score to exactly what an AlignmentTable gives. No genome may be longer than kLongestGenome.
  void score(std::span<const Genome> genomes, std::span<Points> scores) const;

 private:
  ProfileTables<int64_t> wide_;
  ProfileTables<int16_t> narrow_;
  ptrdiff_t longest_narrow_ = 0;  // the longest genome whose sums fit in 16 bits
};

}  // namespace onoma
