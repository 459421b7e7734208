#pragma once

#include <optional>
#include <string>

#include "onoma/phonetics/speech.h"
#include "ui/job.h"

namespace onoma::ui {

/// Says names aloud without holding up anything else.
class Voice {
 public:
  explicit Voice(Scheduler& scheduler) : job_(scheduler) {}

  void say(Sounds sounds) { saying_ = {++requests_, std::move(sounds)}; }

  /// Call once a frame. Returns why speaking failed, once.
  std::optional<std::string> advance() {
    if (!saying_) return std::nullopt;
    job_.request(*saying_, [](const Request& request, const Task&) {
      speak(request.second);
      return true;
    });
    if (job_.phase() == JobStatus::Phase::Working) return std::nullopt;
    saying_.reset();
    return job_.phase() == JobStatus::Phase::Failed ? std::optional(job_.error()) : std::nullopt;
  }

 private:
  using Request = std::pair<size_t, Sounds>;

  size_t requests_ = 0;
  std::optional<Request> saying_;
  Job<Request, bool> job_;
};

}  // namespace onoma::ui
