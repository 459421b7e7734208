#pragma once

#include <filesystem>
#include <memory>

namespace onoma::ui {

/// Holds a lock that the system releases when the process ends, however it ends.
using FileLock = std::shared_ptr<void>;

/// Makes the file if need be. Null if another holds the lock, or the file cannot be made.
FileLock try_lock(const std::filesystem::path& path);

}  // namespace onoma::ui
