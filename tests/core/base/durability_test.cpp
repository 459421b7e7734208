#ifndef _WIN32

#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "onoma/base/file_lock.h"
#include "tests/core/helpers.h"
#include "tests/full_disk.h"
#include "tests/scratch.h"

namespace onoma::testing {
namespace {

TEST(Durability, AKillInMidSaveLeavesTheOldFileOrTheNew) {
  const Scratch scratch;
  const std::array versions{std::string(2'000'000, 'a'), std::string(3'000'000, 'b')};
  const std::string path = scratch.write("world.onoma", versions[0]);
  for (int round = 0; round < 12; ++round) {
    const pid_t saver = fork();
    ASSERT_GE(saver, 0);
    if (saver == 0) {
      for (size_t save = 1;; ++save) write_file(path, versions[save % 2]);
    }
    std::this_thread::sleep_for(std::chrono::microseconds(900 * round));
    kill(saver, SIGKILL);
    waitpid(saver, nullptr, 0);
    EXPECT_EQ(std::ranges::count(versions, read_file(path)), 1);
  }
}

TEST(Durability, AFullDiskLeavesTheOldFileAndNothingElse) {
  const Scratch scratch;
  const std::string path = scratch.write("world.onoma", "the old one");
  {
    const FullDisk full;
    EXPECT_THAT(error_of([&] { save_project(small_world(), path); }), HasSubstr("world.onoma: cannot be written"));
  }
  EXPECT_EQ(read_file(path), "the old one");
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(scratch.path())), 1);
}

TEST(Durability, ALinkToAFileThatIsNotThereYetStaysALink) {
  namespace fs = std::filesystem;
  const Scratch scratch;
  fs::create_directory(scratch.path("shared"));
  fs::create_symlink("world.onoma", scratch.path("shared/latest"));
  fs::create_symlink("shared/latest", scratch.path("link"));
  const std::string stamp = write_file(scratch.path("link"), "new");
  EXPECT_EQ(stamp, stamp_of(scratch.path("shared/world.onoma")));
  EXPECT_TRUE(fs::is_symlink(scratch.path("link")) && fs::is_symlink(scratch.path("shared/latest")));
  EXPECT_EQ(scratch.read("shared/world.onoma"), "new");

  fs::create_symlink("gone/world.onoma", scratch.path("broken"));
  fs::create_symlink("loop", scratch.path("loop"));
  for (const auto* link : {"broken", "loop"}) {
    EXPECT_THAT(error_of([&] { write_file(scratch.path(link), "new"); }), HasSubstr("cannot be written"));
    EXPECT_TRUE(fs::is_symlink(scratch.path(link)));
  }
}

TEST(Durability, UpdatesUnderTheLockAreNeverLost) {
  const Scratch scratch;
  const std::array paths{scratch.write("tally", ""), scratch.path("link"), scratch.path("./tally")};
  std::filesystem::create_symlink("tally", paths[1]);
  {
    std::vector<std::jthread> updaters;
    for (const std::string& path : paths) {
      updaters.emplace_back([&] {
        for (int round = 0; round < 15; ++round) {
          const FileLock lock = lock_for_update(path);
          write_file(path, read_file(path) + "x");
        }
      });
    }
  }
  EXPECT_EQ(read_file(paths[0]).size(), 45U);
}

TEST(Durability, AWaitForTheLockCanBeCancelled) {
  const Scratch scratch;
  const FileLock held = lock_for_update(scratch.write("world.onoma", ""));
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(static_cast<void>(lock_for_update(scratch.path("world.onoma"), {stop.get_token()})), Cancelled);
}

}  // namespace
}  // namespace onoma::testing

#endif
