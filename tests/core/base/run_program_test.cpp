#include "onoma/base/run_program.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace onoma::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Optional;

Reply shell(const std::string& script, const std::string& input = {},
            std::chrono::milliseconds patience = std::chrono::seconds(30)) {
  return run_program({"sh", "-c", script}, input, patience);
}

TEST(RunProgram, GivesItTheInputAndCollectsBothOutputs) {
  const Reply reply = shell("cat; echo warned >&2", "Sigveig\n");
  EXPECT_EQ(reply.out, "Sigveig\n");
  EXPECT_EQ(reply.complaints, "warned\n");
  EXPECT_EQ(reply.failure, std::nullopt);
  EXPECT_EQ(shell("cat; head -c 300000 /dev/zero").out.size(), 300'000);
}

TEST(RunProgram, SaysHowItFailed) {
  EXPECT_EQ(shell("echo no voice >&2; exit 1", "unread").failure, "no voice");
  EXPECT_THAT(shell("kill -9 $$").failure, Optional(HasSubstr("signal 9")));
  EXPECT_THAT(shell("exec sleep 60", "", std::chrono::milliseconds(20)).failure, Optional(HasSubstr("too long")));
  EXPECT_NE(shell("cat", std::string(size_t{1} << 22U, 'a')).failure, std::nullopt);
  EXPECT_FALSE(shell("exit 127").missing);
  EXPECT_TRUE(run_program({"onoma-no-such-program"}, "", std::chrono::seconds(1)).missing);
}

}  // namespace
}  // namespace onoma::testing
