#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "onoma/lists/blend.h"

namespace onoma {

/// Gives a lower-case name its capitals. Every part starts with one, except where most of the source does otherwise:
/// for a whole part ("van", "upon"), after a separator ("As'taq"), or for an opening ("McCoy", "Ó hAodha").
class Capitals {
 public:
  explicit Capitals(std::shared_ptr<const Corpus> corpus);

  void append(Word name, std::string& text) const;

  /// Whether every part gets a capital first letter and no other, whatever its letters.
  bool is_regular() const;

 private:
  /// A run of alphabetic letters, and what comes before it.
  struct Part {
    Word letters;
    size_t start;
    bool opens_name;
    Letter separator;
    bool after_initial;  // the part before has one letter, as in O'Brien
  };
  /// Bit i is set if letter i of a part is a capital.
  using Mask = uint64_t;
  /// By whether the part opens the name, then by its letters.
  using MasksOfParts = std::map<std::pair<bool, Word>, Mask>;

  template <class Visit>
  void for_each_part(Word name, Visit visit) const;
  template <class Visit>
  void for_each_written_part(Visit visit) const;
  void learn_whole_parts();
  void learn_openings();
  /// A source in one case cannot show that McCoy has two capitals.
  bool is_unwritten_mc(Word part) const;
  Mask mask_for(const Part& part, bool is_alone) const;

  std::shared_ptr<const Corpus> corpus_;
  std::vector<std::string> capital_letters_;
  std::vector<uint8_t> alphabetic_;
  MasksOfParts whole_parts_;
  MasksOfParts openings_;
  std::map<std::pair<Letter, bool>, int> votes_after_separator_;  // above 0 for a capital
  bool source_has_case_ = false;
  bool only_the_first_ = false;  // every name is one part, with no opening
};

}  // namespace onoma
