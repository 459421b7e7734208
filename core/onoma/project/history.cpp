#include "onoma/project/history.h"

#include <cassert>

namespace onoma {

void History::record(Project project, const std::string& label) {
  if (project == current()) return;
  assert(cursor_ < steps_.size() && (!gesture_open_ || cursor_ > 0));
  if (gesture_open_ && label == steps_[cursor_].label) --cursor_;
  steps_.resize(cursor_ + 1);
  // A gesture that comes back to where it began leaves no step.
  gesture_open_ = project != current();
  if (!gesture_open_) return;
  steps_.push_back({std::move(project), label});
  if (steps_.size() > kMostSteps + 1) steps_.pop_front();
  cursor_ = steps_.size() - 1;
}

void History::undo() {
  end_gesture();
  if (can_undo()) --cursor_;
}

void History::redo() {
  end_gesture();
  if (can_redo()) ++cursor_;
}

}  // namespace onoma
