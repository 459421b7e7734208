#pragma once

#include <string>

#include "ui/desk.h"

namespace onoma::ui {

/// The selected set's format, a preview of its file, and the buttons that write and read it.
struct SetExport {
  explicit SetExport(Scheduler& scheduler) : preview_(scheduler) {}

  void draw(Desk& desk);

 private:
  void draw_preview(const Desk& desk, float height);

  Job<std::pair<Project, size_t>, std::string> preview_;
};

}  // namespace onoma::ui
