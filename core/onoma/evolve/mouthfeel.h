#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <tsl/robin_set.h>

#include "onoma/base/task.h"
#include "onoma/lists/word_list.h"
#include "onoma/phonetics/trigram_model.h"

namespace onoma {

/// How some names look, in their plain form.
class Mouthfeel {
 public:
  /// With no entries, that of the built-in given names.
  explicit Mouthfeel(const Entries& like, const Task& task = {});

  /// How far a plain word is from the manner of the names, in the units of a rewrite's cost. Only differences mean
  /// anything. `familiar` are the triples of its seed, which are ordinary whatever the names say.
  double awkwardness(std::string_view word, const Tokens& familiar) const;

  /// False if a plain word has a slip that its seed has not, or begins or ends with consonants that no known name does.
  bool is_sayable(std::string_view word, std::string_view seed) const;

  /// Whether the designer chose the names.
  bool is_chosen() const { return is_chosen_; }

  /// Makes the consonants at either end of a plain word sayable there.
  void allow_clusters_of(std::string_view word);

 private:
  using Clusters = std::set<std::string, std::less<>>;

  void learn(std::string_view word);

  bool is_chosen_;
  Clusters onsets_;
  Clusters codas_;
  TrigramModel letters_;
  tsl::robin_set<uint64_t, Hash> runs_;  // of four letters, with a name's edges
};

/// Whether a plain word is an everyday English word, perhaps with an ending such as -s or -ed.
bool reads_as_word(std::string_view word);

}  // namespace onoma
