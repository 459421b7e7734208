#ifndef _WIN32

#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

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

}  // namespace
}  // namespace onoma::testing

#endif
