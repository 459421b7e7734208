#pragma once

#include <optional>
#include <string>
#include <vector>

#include "onoma/compile/scoring.h"
#include "onoma/phonetics/alignment.h"
#include "ui/desk.h"

namespace onoma::ui {

/// Records a change to the project's sounds as the undoable step `label`.
template <class Change>
void edit_phonetics(Desk& desk, const std::string& label, Change change) {
  desk.document.edit(label, [&](Project& project) { change(project.phonetics); });
}

/// Reads a name, stores its sounds in the project if it is a spelling, and makes `change` in the same step.
void take_name(Desk& desk, const std::string& typed, const std::string& label,
               std::function<void(Project&, const std::string& name)> change);

/// Corrects a name's sounds, or says why they cannot be read. Returns the name, which is new if it is itself IPA.
std::optional<std::string> correct_sounds(Desk& desk, Phonetics& phonetics, const std::string& name,
                                          const std::string& ipa);

/// The project's two compared names, aligned. The grid and the debugger share it.
struct Comparison {
  struct Result {
    AlignmentTable table;
    std::vector<Alignment> ranked;  ///< the best, then the runners-up
    std::vector<bool> on_best_paths;
  };

  explicit Comparison(Scheduler& scheduler) : job_(scheduler) {}

  /// The last good result, if any.
  const Result* update(const Project& project);

  /// Shows progress or a fault, if there is any.
  void draw_notice();

  /// A field for each name, and beside each its sounds if `with_sounds`.
  void draw_names(Desk& desk, bool with_sounds) const;

  const JobStatus& status() const { return job_; }

 private:
  std::string problem_;
  Job<std::pair<Scoring, Phonetics>, Result> job_;
};

/// "Similarity 0.86", in large type, and the score beside it.
void draw_similarity(const AlignmentTable& table);

}  // namespace onoma::ui
