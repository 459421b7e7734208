#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace onoma {

struct Reply {
  std::string out;
  std::string complaints;              ///< its standard error
  std::optional<std::string> failure;  ///< why, unless it ended with status 0
  bool missing = false;                ///< the failure is that there is no such program
};

/// Runs a program from the PATH, with no shell, and waits for it. It is killed after `patience`. The input must fit in
/// a pipe, which is 4 KB on some systems.
Reply run_program(std::vector<std::string> arguments, std::string input, std::chrono::milliseconds patience);

}  // namespace onoma
