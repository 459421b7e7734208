#pragma once

#include <filesystem>
#include <memory>

#include "onoma/base/task.h"

namespace onoma {

/// Holds a lock that the system releases when the process ends, however it ends.
using FileLock = std::shared_ptr<void>;

/// For a file that serves only as a lock, and is made if need be. Null if another holds it, or it cannot be made.
[[nodiscard]] FileLock try_lock(const std::filesystem::path& path);

/// Waits until no one else is updating the file, by whatever path. Hold the lock from reading the file to replacing it.
/// Readers need none, and no file is made for it. Null if there is no such file, or its file system has no locks.
[[nodiscard]] FileLock lock_for_update(const std::filesystem::path& path, const Task& task = {});

}  // namespace onoma
