#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "onoma/phonetics/grid_model.h"

namespace onoma::fit_grid {

/// A column of an alignment, as the places of its costs in Examples::costs. The last counts only in alignment.
using Costs = std::array<size_t, 3>;

/// Every column that an alignment of two words can have.
struct Lattice {
  std::vector<Costs> pairs;  ///< by the seed's sound, then by the variant's
  std::vector<Costs> drops;
  std::vector<Costs> inserts;
};

struct Aligned {
  Lattice lattice;
  std::string moves;  ///< the linguists' choice: p, d or i for each column
  size_t family;
};

struct Rated {
  Lattice lattice;
  double rating;
};

struct Preference {
  Lattice closer;
  Lattice farther;
};

class Examples {
 public:
  /// `folder` holds bdpa_sample.tsv (two spaced words a line, with - for a gap), bdpa_families.txt (each of those
  /// lines' word family) and rated_pairs.tsv (two words in IPA, and a rating). Throws Error if they cannot be read.
  Examples(GridJob its_job, const std::filesystem::path& folder, const std::filesystem::path& preferences_file);

  GridJob job;
  std::vector<GridFeatures> costs;
  std::vector<Aligned> aligned;
  std::vector<std::vector<Rated>> rating_sets;  ///< one for each word that others were heard against
  std::vector<Preference> preferences;

 private:
  size_t place_of(const GridFeatures& features);
  Lattice lattice_of(const Sounds& seed, const Sounds& variant);

  std::map<std::vector<std::pair<size_t, int>>, size_t> places_;
};

}  // namespace onoma::fit_grid
