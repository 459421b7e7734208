#include "onoma/base/files.h"

#include <cassert>
#include <cerrno>
#include <memory>
#include <random>
#include <utility>

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

#include "onoma/base/error.h"

namespace onoma {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::FILE* open_file(const fs::path& path, const char* mode) {
#ifdef _WIN32
  return _wfopen(path.c_str(), fs::path(mode).c_str());
#else
  return std::fopen(path.c_str(), mode);
#endif
}

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, Closer>;

/// Where a chain of links ends, whether or not a file is there yet.
fs::path end_of_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code no_link;
  for (int followed = 0; followed < kMostLinks && fs::is_symlink(path, no_link); ++followed)
    path = path.parent_path() / fs::read_symlink(path, no_link);
  return path;
}

/// Until this is done, a power cut can undo a rename. Not every system can do it, and the file is in place either way.
void sync_folder_of([[maybe_unused]] const fs::path& file) {
#ifndef _WIN32
  const int folder = open((file.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
#endif
}

}  // namespace

fs::path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string to_text(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string read_file(const fs::path& path) {
  const auto unreadable = [&] {
    return Error({to_text(path)}, fmt::format("cannot be read: {}.", last_error().message()));
  };
  const OpenFile file(open_file(path, "rb"));
  if (!file) throw unreadable();
  std::error_code no_size;
  const uintmax_t stated_size = fs::file_size(path, no_size);
  size_t block = no_size ? size_t{1} << 16U : stated_size + 1;
  std::string bytes;
  while (std::feof(file.get()) == 0) {
    const size_t filled = bytes.size();
    if (filled > kLargestFile || block > kLargestFile + 1) {
      throw Error({to_text(path)}, fmt::format("is over the limit of {} MB for a file.", kLargestFile >> 20U));
    }
    bytes.resize(filled + block);
    bytes.resize(filled + std::fread(bytes.data() + filled, 1, block, file.get()));
    if (std::ferror(file.get()) != 0) throw unreadable();
    block = size_t{1} << 16U;
  }
  return bytes;
}

std::string stamp_of(const fs::path& path) {
  std::error_code problem;
  const auto size = fs::file_size(path, problem);
  if (problem) return {};
  return fmt::format("{}@{}", size, fs::last_write_time(path, problem).time_since_epoch().count());
}

OutputFile::OutputFile(const fs::path& path) : target_(path) {
  std::error_code problem;
  const fs::file_status existing = fs::status(path, problem);
  if (fs::exists(existing) && !fs::is_regular_file(existing)) {
    file_ = open_file(path, "wb");
    if (file_ == nullptr) fail(last_error());
    return;
  }
  if (!fs::status_known(existing)) fail(problem);
  // A rename would replace even a read-only file, such as one that is not checked out of version control.
  if (fs::exists(existing) && !OpenFile(open_file(path, "ab"))) fail(last_error());
  target_ = end_of_links(path);
  temporary_ = target_.parent_path() / fmt::format(".onoma-{}.tmp", fresh_token());
  file_ = open_file(temporary_, "wbx");
  if (file_ == nullptr) fail(last_error());
  if (fs::exists(existing)) fs::permissions(temporary_, existing.permissions(), problem);
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void OutputFile::write(std::string_view bytes) {
  assert(file_ != nullptr);
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(last_error());
}

void OutputFile::sync() {
  if (std::fflush(file_) != 0) fail(last_error());
  if (temporary_.empty()) return;
#ifdef _WIN32
  if (_commit(_fileno(file_)) != 0) fail(last_error());
#else
  if (fsync(fileno(file_)) != 0) fail(last_error());
#endif
  synced_ = true;
}

std::string OutputFile::commit() {
  assert(file_ != nullptr);
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(last_error());
  if (temporary_.empty()) return {};
  // Once the file is in place, someone else may change it.
  std::string stamp = stamp_of(temporary_);
  std::error_code problem;
  fs::rename(temporary_, target_, problem);
  if (problem) fail(problem);
  temporary_.clear();
  if (synced_) sync_folder_of(target_);
  return stamp;
}

void OutputFile::fail(const std::error_code& cause) const {
  throw Error({to_text(target_)}, fmt::format("cannot be written: {}.", cause.message()));
}

std::string write_file(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.sync();
  return file.commit();
}

std::string fresh_token() {
  std::random_device device;
  return fmt::format("{:08x}{:08x}", device(), device());
}

}  // namespace onoma
