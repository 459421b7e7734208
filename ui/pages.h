#pragma once

#include <algorithm>
#include <list>

#include "onoma/base/identity.h"
#include "ui/job.h"

namespace onoma::ui {

/// A panel for each of the items that were shown last, so that what one has found or selected is never shown for
/// another, and is still there when the user comes back.
template <class Panel>
class Pages {
 public:
  explicit Pages(Scheduler& scheduler) : scheduler_(scheduler) {}

  Panel& of(ItemId item) {
    constexpr size_t kMostKept = 6;  // each holds threads, and perhaps a large model
    const auto known = std::ranges::find(latest_first_, item, &Page::first);
    if (known != latest_first_.end()) {
      latest_first_.splice(latest_first_.begin(), latest_first_, known);
    } else {
      latest_first_.emplace_front(item, scheduler_);
    }
    if (latest_first_.size() > kMostKept) latest_first_.pop_back();
    return latest_first_.front().second;
  }

 private:
  using Page = std::pair<ItemId, Panel>;

  Scheduler& scheduler_;
  std::list<Page> latest_first_;
};

}  // namespace onoma::ui
