#pragma once

#include <filesystem>
#include <string>

#include "onoma/base/file_lock.h"
#include "onoma/base/files.h"
#include "onoma/project/file/project_file.h"

namespace onoma::cli {

/// A project file that is read, changed and written back. Other commands that would change it wait their turn.
class ProjectUpdate {
 public:
  explicit ProjectUpdate(const std::string& path)
      : path_(to_path(path)), lock_(lock_for_update(path_)), stamp_(stamp_of(path_)) {}

  Project load() const { return load_project(path_); }

  void save(const Project& project) const {
    // Other programs, such as git or a text editor, take no lock.
    if (stamp_of(path_) != stamp_)
      throw Error({to_text(path_)},
                  "something else changed the file in the meantime, so nothing was saved. Try again.");
    save_project(project, path_);
  }

 private:
  std::filesystem::path path_;
  FileLock lock_;
  std::string stamp_;
};

}  // namespace onoma::cli
