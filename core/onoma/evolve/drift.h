#pragma once

#include <span>
#include <string>
#include <vector>

#include "onoma/evolve/law_reader.h"
#include "onoma/evolve/worn_spelling.h"

namespace onoma {

/// A name before any law, word by word.
struct OldName {
  struct Word {
    std::string written;  ///< empty if only its sounds are known
    Sounds sounds;        ///< empty if it cannot be read, and so stays as it is
    std::string after;    ///< the space or hyphen that follows it
  };

  std::vector<Word> words;
};

/// A name at the end of an era.
struct Stage {
  std::string name;
  Sounds sounds;             ///< with a break between words
  std::vector<bool> is_new;  ///< by sound: whether this era made it
  std::vector<LawChange> changes;

  /// Of the changes, each once.
  std::vector<std::string> causes() const;
};

/// Takes names through eras of sound laws. Constant, so threads may share it.
class Drift {
 public:
  Drift(std::vector<Era> eras, Medium medium, const Spelling& spelling);

  const std::vector<Era>& eras() const { return eras_; }

  /// The name as it starts, and then after each era. Throws Error if a word grows too long.
  std::vector<Stage> follow(const OldName& name) const;

 private:
  std::vector<Era> eras_;
  Medium medium_;
  WornSpeller speller_;
};

/// "At first", and then each era's name.
std::vector<std::string> stage_names(std::span<const Era> eras);

/// A spreadsheet with a row for each name: its spelling at each stage, and then its sounds at each.
std::string write_stages(std::span<const Era> eras, std::span<const std::vector<Stage>> rows);

}  // namespace onoma
