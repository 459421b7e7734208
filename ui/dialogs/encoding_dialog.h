#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "ui/job.h"

namespace onoma::ui {

struct EncodingRequest {
  std::filesystem::path path;
  std::string problem;
  std::function<void(const std::string& encoding)> on_chosen;
};

/// Lets the user choose the encoding of a file that is not Unicode, by seeing its names in each.
class EncodingDialog {
 public:
  explicit EncodingDialog(Scheduler& scheduler) : sample_(scheduler) {}

  /// True once the user has answered or cancelled.
  bool draw(const EncodingRequest& request);

 private:
  size_t chosen_ = 0;
  Job<std::pair<std::filesystem::path, size_t>, std::string> sample_;
};

}  // namespace onoma::ui
