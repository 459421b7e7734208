#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "onoma/whole_names/example.h"

namespace onoma {

/// How usual a word's pattern is, when each letter is taken as one of a few classes or is passed over. Such patterns
/// repeat even in a list that is too short for its letters to.
class PatternOdds {
 public:
  static constexpr uint8_t kPassedOver = 0;

  /// `classes` has each letter's, from 1 up. A pattern is judged in runs of `span` classes.
  PatternOdds(std::span<const Example> examples, std::vector<uint8_t> classes, int span);

  struct Odds {
    float whole;    ///< as a logarithm
    float weakest;  ///< that of the least likely step

    void add(float step) {
      whole += step;
      weakest = std::min(weakest, step);
    }
  };
  Odds of(Word word) const;

 private:
  template <class Visit>
  void for_each_run(Word word, Visit visit) const;

  std::vector<uint8_t> classes_;
  uint32_t radix_;
  std::vector<float> log_odds_;  // by run, read as a number
};

}  // namespace onoma
