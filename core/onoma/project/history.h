#pragma once

#include <cstddef>
#include <deque>
#include <string>

#include "onoma/project/project.h"

namespace onoma {

/// Undo as a list of whole projects and a cursor.
class History {
 public:
  static constexpr size_t kMostSteps = 1000;

  explicit History(Project start = {}) : steps_{{std::move(start), ""}} {}

  const Project& current() const { return steps_[cursor_].project; }

  /// Makes `project` current, unless it already is. `label` says what was done, as in "Rename style". Until
  /// end_gesture, further changes with the same label join this step, so that one drag is undone as one.
  void record(Project project, const std::string& label);
  void end_gesture() { gesture_open_ = false; }

  bool can_undo() const { return cursor_ > 0; }
  bool can_redo() const { return cursor_ + 1 < steps_.size(); }

  /// Empty if there is no such step.
  std::string undo_label() const { return can_undo() ? steps_[cursor_].label : ""; }
  std::string redo_label() const { return can_redo() ? steps_[cursor_ + 1].label : ""; }

  void undo();
  void redo();

 private:
  struct Step {
    Project project;
    std::string label;
  };

  std::deque<Step> steps_;
  size_t cursor_ = 0;
  bool gesture_open_ = false;
};

}  // namespace onoma
