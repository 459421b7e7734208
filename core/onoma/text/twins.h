#pragma once

#include <algorithm>
#include <cstdint>

#include <tsl/robin_map.h>

#include "onoma/text/word_hash.h"

namespace onoma {

/// Words, kept so as to tell quickly whether another is the twin of one: the same but for one letter changed, added or
/// dropped.
class TwinIndex {
 public:
  void reserve(size_t letters) { places_.reserve(letters); }

  void add(Word word) {
    const uint64_t whole = for_each_shortening(word, [&](uint64_t hash, uint64_t place) { places_[hash] |= place; });
    places_[whole] |= kWhole;
  }

  /// A word that has been added counts as its own twin.
  bool has_twin(Word word) const {
    uint64_t found = 0;
    const uint64_t whole =
        for_each_shortening(word, [&](uint64_t hash, uint64_t place) { found |= places_of(hash) & (place | kWhole); });
    return (found | places_of(whole)) != 0;
  }

 private:
  static constexpr uint64_t kWhole = uint64_t{1} << 63U;

  /// Calls visit(hash, the place as a bit) for the word less each of its letters. Returns the whole word's hash.
  template <class Visit>
  static uint64_t for_each_shortening(Word word, Visit visit) {
    const uint64_t whole = WordHash::of(word);
    uint64_t before = 0;
    for (size_t at = 0; at < word.size(); ++at) {
      const uint64_t through = WordHash::extended(before, word[at]);
      visit(whole + WordHash::joined(before - through, 0, word.size() - at - 1),
            uint64_t{1} << std::min<size_t>(at, 62));
      before = through;
    }
    return whole;
  }

  uint64_t places_of(uint64_t hash) const {
    const auto found = places_.find(hash);
    return found == places_.end() ? 0 : found->second;
  }

  // By hash: the places at which a letter was dropped from some word to give it, and whether it is a whole word.
  tsl::robin_map<uint64_t, uint64_t, WordHash> places_;
};

}  // namespace onoma
