#pragma once

#include <span>
#include <string>
#include <vector>

#include "common.h"
#include "onoma/evolve/respeller.h"

namespace onoma::cli {

/// How names are read as sounds, and how those are scored.
class SoundOptions {
 public:
  explicit SoundOptions(Options& options);

  /// The project of --project, or else `usual`, with these options applied to it.
  Project project(Project usual = {});

  /// The same, for a command that spells what it makes. With --letters, the grid's sounds are the letters of the
  /// alphabet, and the project's language is a table that spells each as itself.
  Project project_for_spelling();

  /// Whether a name is written as sounds, and not spelled.
  bool is_notation(const std::string& name) const;

  /// Empty if the name gives only sounds.
  std::string spelling_of(const std::string& name) const;

  /// Throws Error if a name cannot be read, or has no sounds.
  std::vector<Seed> read(std::span<const std::string> names, const Phonetics& phonetics) const;

  bool by_letters() const { return letters_; }
  const std::string& language() const { return language_; }

  Inputs inputs;

 private:
  std::string grid_;
  std::string gap_;
  std::vector<std::string> changes_;
  bool ascii_ = false;
  bool letters_ = false;
  std::string language_;
};

}  // namespace onoma::cli
