#include "ui/file_lock.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <cstdio>

#include <sys/file.h>
#endif

namespace onoma::ui {

FileLock try_lock(const std::filesystem::path& path) {
#ifdef _WIN32
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS, 0, nullptr);
  return file != INVALID_HANDLE_VALUE ? FileLock(file, CloseHandle) : nullptr;
#else
  std::FILE* file = std::fopen(path.c_str(), "ae");
  if (file == nullptr) return nullptr;
  const FileLock lock(file, [](std::FILE* open) { std::fclose(open); });
  return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 ? lock : nullptr;
#endif
}

}  // namespace onoma::ui
