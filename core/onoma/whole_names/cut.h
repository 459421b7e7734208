#pragma once

#include <algorithm>
#include <vector>

#include "onoma/base/portable_math.h"
#include "onoma/whole_names/source_index.h"

namespace onoma {

/// A word as a head and a tail of the examples.
struct Cut {
  const Affix* head = nullptr;
  const Affix* tail = nullptr;
  float cleanness = -1;
};

/// The parts that a word shares with the examples. For one thread; it is reused from word to word.
class SharedAffixes {
 public:
  explicit SharedAffixes(const SourceIndex& index) : index_(index) {}

  void find(Word word) {
    length_ = word.size();
    index_.heads.find_all(word, heads);
    index_.tails.find_all(word, tails);
  }

  /// Calls visit(cut) for each way to make the word of one head and one tail.
  template <class Visit>
  void for_each_cut(Visit visit) const {
    for (size_t at = std::max<size_t>(length_ - tails.size(), 1); at <= heads.size() && at < length_; ++at) {
      const Affix* head = heads[at - 1];
      const Affix* tail = tails[length_ - at - 1];
      visit(Cut{head, tail, cleanness(*head, head_seam(*head)) + cleanness(*tail, tail_seam(*tail))});
    }
  }

  /// Its parts are null if there is no cut.
  Cut cleanest_cut() const {
    Cut cleanest;
    for_each_cut([&](const Cut& cut) {
      if (cut.cleanness > cleanest.cleanness) cleanest = cut;
    });
    return cleanest;
  }

  const Seam& head_seam(const Affix& head) const { return index_.seams.of_heads[index_.heads.number_of(head)]; }
  const Seam& tail_seam(const Affix& tail) const { return index_.seams.of_tails[index_.tails.number_of(tail)]; }

  // By length, from one letter up.
  std::vector<const Affix*> heads;
  std::vector<const Affix*> tails;

 private:
  /// A part is clean if the examples branch there, or it ends at a seam. Any letter or two branch, so length counts.
  static float cleanness(const Affix& part, const Seam& seam) {
    constexpr float kBySeam = 0.08F;
    const auto length = static_cast<float>(std::min<size_t>(part.letters.size(), 4));
    return (portable::rough_log(static_cast<float>(part.branches) + 0.3F) + kBySeam * seam.strength) * (length - 0.8F);
  }

  const SourceIndex& index_;
  size_t length_ = 0;
};

}  // namespace onoma
