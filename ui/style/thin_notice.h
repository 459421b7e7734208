#pragma once

#include <optional>
#include <utility>

#include "onoma/sets/grow.h"
#include "ui/desk.h"

namespace onoma::ui {

/// Says when the selected style has few names to learn from, and offers to add those that have been kept.
struct ThinNotice {
  explicit ThinNotice(Scheduler& scheduler) : thinness_(scheduler) {}

  void draw(Desk& desk);

 private:
  Job<std::pair<Project, size_t>, std::optional<Thinness>> thinness_;
};

}  // namespace onoma::ui
