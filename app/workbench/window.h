#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "ui/job.h"

struct GLFWwindow;

namespace onoma::app {

/// The system's window, with OpenGL and the ImGui and ImPlot contexts that draw in it.
class Window {
 public:
  /// Throws Error, saying what to do, if there is no display or no OpenGL 3.
  Window();
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// From any thread: ends a wait.
  static void wake();

  /// Takes the events that have come. If `sleep`, first waits for one, or until `deadline`.
  static void take_events(bool sleep, std::optional<ui::Clock::time_point> deadline);

  float scale() const;
  void set_title(const std::string& title);

  /// Each of these reports an event once.
  bool take_close_request();
  std::vector<std::filesystem::path> take_dropped_files() { return std::exchange(dropped_, {}); }

  static void begin_frame();
  void end_frame();

 private:
  GLFWwindow* handle_ = nullptr;
  std::string title_;
  std::vector<std::filesystem::path> dropped_;
};

}  // namespace onoma::app
