#pragma once

#include <span>
#include <string>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/evolve/drift.h"
#include "onoma/phonetics/pronouncer.h"
#include "onoma/project/project.h"

namespace onoma {

/// How a history reads and writes names.
class DriftPlan {
 public:
  /// `source` is the style or word list that the names come from, if any. A style is read as it is said, unless the
  /// history has a table of its own.
  DriftPlan(const Project& project, const SoundHistory& history, const std::string& source,
            Voices voices = Voices::Unused);

  Medium medium() const { return medium_; }

  /// Each is a spelling or /IPA/. One that cannot be read will stay as it is. If none can, that throws Error.
  std::vector<OldName> read(std::span<const std::string> names, const Task& task = {}) const;

  /// The stages of each name. One that grows too long stays as it is. If all do, that throws Error.
  std::vector<std::vector<Stage>> follow(std::vector<Era> eras, std::span<const OldName> names,
                                         const Task& task = {}) const;

  /// The names of the last era, with their weights and tags.
  Entries late_names(const std::vector<Era>& eras, const Entries& entries, const Task& task = {}) const;

 private:
  Phonetics phonetics_;
  std::string reader_;
  Medium medium_;
  Voices voices_;
};

/// Up to `most` names: the first of a word list, or else those that a style gives for this seed. Throws Error if the
/// project has neither by that name.
Entries names_from(const Project& project, const std::string& source, size_t most, const std::string& seed,
                   const Task& task = {});

/// What a history's page follows: its typed names, and then up to `most` of its style or list.
Entries followed_names(const Project& project, const SoundHistory& history, size_t most, const Task& task = {});

std::vector<std::string> names_in(const Entries& entries);

/// The names of a daughter style. Throws Error if its parent or its history is missing or faulty.
Entries daughter_names(const Project& project, const DaughterSettings& settings, const Task& task = {});

}  // namespace onoma
