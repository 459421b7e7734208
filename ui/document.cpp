#include "ui/document.h"

#include <fmt/format.h>

#include "onoma/text/files.h"

namespace onoma::ui {

std::string stamp_of(const std::filesystem::path& path) {
  std::error_code problem;
  const auto size = std::filesystem::file_size(path, problem);
  if (problem) return {};
  return fmt::format("{}@{}", size, std::filesystem::last_write_time(path, problem).time_since_epoch().count());
}

std::string Document::title() const { return origin.path.empty() ? "Untitled" : to_text(origin.path.stem()); }

}  // namespace onoma::ui
