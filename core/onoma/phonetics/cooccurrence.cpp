#include "onoma/phonetics/cooccurrence.h"

namespace onoma {

void Cooccurrence::add(const Sounds& name) {
  std::string previous;
  for (size_t at = 0; at <= name.size(); ++at) {
    ++total_;
    const std::string next = at < name.size() ? name[at].symbol : "";
    ++singles_[next];
    ++pairs_[{std::exchange(previous, next), next}];
  }
}

double Cooccurrence::affinity(const Sound* first, const Sound* second) const {
  const std::pair<std::string, std::string> pair(first != nullptr ? first->symbol : "",
                                                 second != nullptr ? second->symbol : "");
  const auto count = [](const auto& counts, const auto& key) { return counts.contains(key) ? counts.at(key) : 0; };
  const double expected = total_ > 0 ? count(singles_, pair.first) * count(singles_, pair.second) / total_ : 0;
  if (expected == 0) return -1;
  // The 1 keeps a pair of rare sounds, of which little is known, near 0.
  const double seen = count(pairs_, pair);
  return (seen - expected) / (seen + expected + 1);
}

}  // namespace onoma
