#pragma once

#include <deque>
#include <functional>
#include <string>

#include "ui/job.h"

namespace onoma::ui {

/// One-off work that the user asked for, such as opening, saving or a bulk edit, done in order away from the frame.
/// What a step adds as it finishes goes before all that was waiting, so a command is done whole before the next begins.
class WorkQueue {
 public:
  /// Runs in a frame once the work is done, and applies its result.
  using Finish = std::function<void()>;
  using Work = std::function<Finish(const Task&)>;
  using OnFailure = std::function<void(const std::string& label, const std::string& message)>;

  explicit WorkQueue(Scheduler& scheduler) : job_(scheduler) {}

  /// `label` reads as in "Saving Harbour". `work` must own what it reads.
  void add(std::string label, Work work) { waiting_.push_back({std::move(label), std::move(work)}); }

  /// Runs `finish` in a frame, once all earlier work is done.
  void then(Finish finish) { waiting_.push_back({.finish = std::move(finish)}); }

  /// Call once a frame.
  void advance(const OnFailure& on_failure);

  bool idle() const { return waiting_.empty(); }
  bool slow() const { return !idle() && job_.slow(); }

  /// The body of the dialog that is shown while slow.
  void draw_progress();

 private:
  struct Step {
    std::string label;
    Work work;  // may be empty
    Finish finish;
  };

  std::deque<Step> waiting_;
  size_t finished_ = 0;
  Job<size_t, Finish> job_;
};

}  // namespace onoma::ui
