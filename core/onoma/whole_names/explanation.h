#pragma once

#include <optional>
#include <string>
#include <vector>

#include "onoma/whole_names/source_index.h"

// What has been learned, in a designer's terms.
namespace onoma {

/// A head, tail or word of some names.
struct LearnedPiece {
  std::string letters;  ///< as they are written in a name, with any space at the cut
  std::string example;  ///< a name that has it
  size_t names = 0;     ///< how many of the source's are cut there
  bool borrowed = false;
};

/// Each name of the source is cut where it falls apart most cleanly. The commonest pieces come first.
struct LearnedPieces {
  explicit LearnedPieces(const SourceIndex& index, const Task& task = {});

  std::vector<LearnedPiece> heads;
  std::vector<LearnedPiece> tails;
  std::vector<LearnedPiece> words;  ///< those that several names of more than one word have
};

/// Thorhild is Thor- as in Thorgerd, and -hild as in Gunnhild.
struct NameOrigin {
  LearnedPiece head;
  std::string middle;  ///< what neither explains
  LearnedPiece tail;
};

/// None if the name neither starts nor ends as an example does.
std::optional<NameOrigin> origin_of(const SourceIndex& index, std::string_view name);

}  // namespace onoma
