#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "onoma/base/files.h"

namespace onoma::testing {

/// A temporary folder, removed with all that is in it.
class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(folder_); }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string path(std::string_view name = {}) const { return to_text(folder_ / to_path(name)); }

  std::string write(std::string_view name, std::string_view bytes) const {
    OutputFile file(to_path(path(name)));
    file.write(bytes);
    file.commit();
    return path(name);
  }

  std::string read(std::string_view name) const { return read_file(to_path(path(name))); }

 private:
  std::filesystem::path folder_ = std::filesystem::temp_directory_path() / ("onoma-test-" + fresh_token());
};

}  // namespace onoma::testing
