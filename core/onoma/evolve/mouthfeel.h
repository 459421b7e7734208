#pragma once

#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/lists/word_list.h"
#include "onoma/phonetics/spelling.h"
#include "onoma/phonetics/trigram_model.h"

namespace onoma {

/// How some names sound and look.
struct Mouthfeel {
  /// With no entries, that of the built-in given names.
  Mouthfeel(const Entries& like, const Speller& speller, const Task& task = {});

  TrigramModel sounds;
  TrigramModel classes;  ///< of the sounds, which says what clusters can be said at all
  TrigramModel letters;
  std::vector<std::string> names;  ///< in lower case, sorted
};

}  // namespace onoma
