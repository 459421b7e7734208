#include "onoma/compile/drift_plan.h"

#include "onoma/project/soundness.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

TEST(DriftPlan, MakesNoListThatCouldNotBeSaved) {
  std::string longest;
  while (longest.size() < kLongestName) longest += "ki";
  longest.resize(kLongestName);
  DriftPlan plan{.eras = 1};
  plan.phonetics.grid.rules = std::vector<ContextRule>{{.from = "k", .to = "tʃ", .score = kOnePoint}};
  const WordList late = plan.late_list("Old", entries_of({"Kiki", longest}), {});
  EXPECT_GT(late.entries[0].name.size(), 4U);
  EXPECT_EQ(late.entries[1].name, longest);
  EXPECT_EQ(first_flaw({.lists = {late}}), "");
  EXPECT_THAT(error_of([&] { plan.late_list("Typed", entries_of({longest + "ki"}), {}); }),
              HasSubstr("over the limit"));
}

}  // namespace
}  // namespace onoma::testing
