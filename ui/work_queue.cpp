#include "ui/work_queue.h"

#include <algorithm>
#include <cassert>
#include <iterator>

#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {

void WorkQueue::advance(const OnFailure& on_failure) {
  while (!waiting_.empty()) {
    Step& step = waiting_.front();
    if (step.work) {
      const Finish* result =
          job_.request(finished_, [work = step.work](size_t, const Task& task) { return work(task); });
      if (job_.phase() == JobStatus::Phase::Working) return;
      if (job_.phase() == JobStatus::Phase::Failed) on_failure(step.label, job_.error());
      if (job_.fresh()) step.finish = *result;
      ++finished_;
      job_.clear();
    }
    const Finish finish = std::move(step.finish);
    waiting_.pop_front();
    std::deque<Step> later = std::exchange(waiting_, {});
    if (finish) finish();
    std::ranges::move(later, std::back_inserter(waiting_));
  }
}

void WorkQueue::draw_progress() {
  assert(!idle());
  title(waiting_.front().label + "…");
  progress_row(job_);
}

}  // namespace onoma::ui
