#pragma once

#include <array>

#include "onoma/whole_names/cut.h"

namespace onoma {

/// What the judge is told of a word, and of the source that it is judged by. A change to it needs `./dev fit`.
using Evidence = std::array<float, 73>;

/// Gathers the evidence for one word at a time. For one thread.
class Examiner {
 public:
  explicit Examiner(const SourceIndex& index) : index_(index), parts_(index) {}

  /// Lasts until the next call.
  const Evidence& examine(Word word);

  /// Of the latest word.
  bool is_near_copy() const { return is_near_copy_; }
  const SharedAffixes& affixes() const { return parts_; }
  bool is_stutter() const { return is_stutter_; }

 private:
  template <class... Values>
  void note(Values... values) {
    for (const float value : {static_cast<float>(values)...}) evidence_[noted_++] = value;
  }
  void note_source();
  void note_letters(Word word);
  void note_patterns(Word word);
  void note_cuts(Word word);
  void note_edges(Word word);
  void note_repeats(Word word);
  void note_words(Word word);

  const SourceIndex& index_;
  SharedAffixes parts_;
  Evidence evidence_{};
  size_t noted_ = 0;
  bool is_near_copy_ = false;
  bool is_stutter_ = false;
};

}  // namespace onoma
