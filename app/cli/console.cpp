#include "console.h"

#include <cerrno>
#include <cstdio>

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/project/file/project_file.h"

namespace onoma::cli {
namespace {

[[noreturn]] void fail_to_print() {
  throw Error(fmt::format("Standard output cannot be written: {}.", std::generic_category().message(errno)));
}

}  // namespace

bool is_standard_output(const std::string& path) { return path.empty() || path == "-" || path == "/dev/stdout"; }

void tell(std::string_view message) { std::fputs(fmt::format("{}\n", message).c_str(), stderr); }

Output::Output(const std::string& path) {
  if (is_standard_output(path)) return;
  refuse_to_replace_project(to_path(path));
  file_.emplace(to_path(path));
}

void Output::write(std::string_view bytes) {
  if (file_) return file_->write(bytes);
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) fail_to_print();
}

void Output::finish(bool found_any) {
  if (file_ && found_any) file_->commit();
  if (file_ && !found_any) tell("No name was found, so the output file was not written.");
  if (std::fflush(stdout) != 0) fail_to_print();
}

void write_all(const std::string& path, std::string_view bytes) {
  Output output(path);
  output.write(bytes);
  output.finish();
}

ProgressBar::ProgressBar(const std::string& output_path)
    : wanted_(isatty(fileno(stderr)) != 0 && (!is_standard_output(output_path) || isatty(fileno(stdout)) == 0)),
      next_(std::chrono::steady_clock::now() + std::chrono::milliseconds(300)) {}

ProgressBar::~ProgressBar() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(size_t done, size_t total) {
  constexpr size_t kWidth = 30;
  const auto now = std::chrono::steady_clock::now();
  if (!wanted_ || now < next_) return;
  next_ = now + std::chrono::milliseconds(100);
  shown_ = true;
  const std::string filled(done * kWidth / total, '#');
  std::fputs(fmt::format("\r[{:<{}}] {} of {}", filled, kWidth, grouped(done), grouped(total)).c_str(), stderr);
}

}  // namespace onoma::cli
