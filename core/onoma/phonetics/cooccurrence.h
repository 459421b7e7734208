#pragma once

#include <map>
#include <string>
#include <utility>

#include "onoma/phonetics/sound.h"

namespace onoma {

/// How often sounds stand next to each other in some names.
class Cooccurrence {
 public:
  void add(const Sounds& name);

  /// From -1, for a pair that the names avoid, through 0, for one as common as chance, to 1. Null is a name's edge.
  double affinity(const Sound* first, const Sound* second) const;

 private:
  std::map<std::pair<std::string, std::string>, double> pairs_;
  std::map<std::string, double> singles_;
  double total_ = 0;
};

}  // namespace onoma
