#include "ui/work_queue.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {

void WorkQueue::advance(const OnFailure& on_failure) {
  while (!waiting_.empty()) {
    const Finish* finish =
        job_.request(finished_, [work = waiting_.front().work](size_t, const Task& task) { return work(task); });
    if (job_.phase() == JobStatus::Phase::Working) return;
    const std::string label = waiting_.front().label;
    waiting_.pop_front();
    ++finished_;
    if (job_.phase() == JobStatus::Phase::Failed) on_failure(label, job_.error());
    if (job_.fresh() && *finish) (*finish)();
    job_.forget();
  }
}

void WorkQueue::draw_progress() {
  title(waiting_.front().label + "…");
  progress_row(job_);
}

}  // namespace onoma::ui
