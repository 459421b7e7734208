#include "ui/errands.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {

void Errands::advance(const OnFailure& on_failure) {
  while (!queue_.empty()) {
    const Finish* finish =
        job_.request(finished_, [work = queue_.front().work](size_t, const Task& task) { return work(task); });
    if (job_.phase() == JobStatus::Phase::Working) return;
    const std::string label = queue_.front().label;
    queue_.pop_front();
    ++finished_;
    if (job_.phase() == JobStatus::Phase::Failed) on_failure(label, job_.error());
    if (job_.fresh() && *finish) (*finish)();
    job_.forget();
  }
}

void Errands::draw_progress() {
  title(queue_.front().label + "…");
  progress_row(job_);
}

}  // namespace onoma::ui
