#include "ui/job.h"

#include <gtest/gtest.h>

#include "onoma/base/error.h"
#include "ui/widgets/visual_order.h"

namespace onoma::ui {
namespace {

constexpr int kEndless = 0;
constexpr int kFaulty = -1;

int doubled(int input, const Task& task) {
  if (input == kFaulty) throw Error("faulty");
  if (input != kEndless) return 2 * input;
  for (;;) task.check();
}

class Jobs : public ::testing::Test {
 protected:
  int finish(int input) {
    do {
      job.request(input, doubled);
    } while (job.phase() == JobStatus::Phase::Working);
    return *job.output();
  }

  Scheduler scheduler;
  Job<int, int> job{scheduler};
};

TEST_F(Jobs, ANewInputCancelsTheOldWorkAndTheLastGoodOutputStays) {
  EXPECT_EQ(finish(1), 2);
  EXPECT_EQ(*job.request(kEndless, doubled), 2);
  EXPECT_FALSE(job.fresh());
  EXPECT_EQ(finish(kFaulty), 2);
  EXPECT_EQ(job.error(), "faulty");
  EXPECT_EQ(finish(4), 8);
  EXPECT_TRUE(job.fresh());
}

TEST_F(Jobs, CancelledWorkStaysCancelledUntilRetried) {
  finish(1);
  job.request(kEndless, doubled);
  job.cancel();
  finish(kEndless);
  EXPECT_EQ(job.phase(), JobStatus::Phase::Cancelled);
  job.retry();
  job.request(kEndless, doubled);
  EXPECT_EQ(job.phase(), JobStatus::Phase::Working);
}

TEST(VisualOrder, JoinsAndReversesForDrawing) {
  EXPECT_EQ(visual_order("Zoë"), "Zoë");
  EXPECT_EQ(visual_order("Ask אבג"), "Ask גבא");
  EXPECT_EQ(visual_order("علي"), "\uFEF2\uFEE0\uFECB");
  EXPECT_EQ(visual_order("कि"), "\u093F\u0915");
}

}  // namespace
}  // namespace onoma::ui
