#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "onoma/base/file_lock.h"
#include "ui/document.h"
#include "ui/job.h"

namespace onoma::ui {

/// A copy of unsaved work in the state folder: NAME.onoma, NAME.origin and NAME.lock. Whoever holds the lock owns it.
struct Draft {
  std::filesystem::path stem;
  FileLock lock;

  std::filesystem::path file(const char* extension) const { return std::filesystem::path(stem) += extension; }
  Origin origin() const;
  Document load(const Task& task) const;
  void remove() const;
};

/// The drafts that no running workbench owns, newest first, now locked.
std::vector<Draft> find_abandoned_drafts(const std::filesystem::path& state_folder);

/// Keeps a draft of the document while it has unsaved changes, at most a moment behind it.
class Recovery {
 public:
  Recovery(Scheduler& scheduler, const std::filesystem::path& state_folder);

  /// Call once a frame.
  void follow(const Document& document);

  /// Carries on with an abandoned draft, which thus stays on disk until its work is saved or given up.
  void adopt(Draft draft, const Document& document);

  /// For when the user has left on purpose. Waits for any write that is under way.
  void finish();

  /// Why the draft could not be written, if it could not.
  std::string problem() const { return job_ ? job_->error() : ""; }

 private:
  struct State {
    std::optional<Project> unsaved;
    Origin origin;

    bool operator==(const State&) const = default;
  };

  Scheduler& scheduler_;
  Draft draft_;
  State written_;
  std::optional<Clock::time_point> due_;
  std::optional<Job<State, bool>> job_;
};

}  // namespace onoma::ui
