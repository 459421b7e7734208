#include "onoma/project/merge/merge.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

TEST(Merge, AStyleKeepsWhatEachSideTaughtIt) {
  const auto taught = [](const Taste& taste, const std::string& struck_out) {
    return Project{.styles = {{.name = "Folk", .rules = {.not_ends = struck_out}, .taste = taste}}};
  };
  const Merge merge = merge_projects(
      taught({.liked = Names{"Ada", "Bo"}}, "ra"),
      taught({.liked = Names{"Bo", "Mary Ann"}, .disliked = Names{"Ug"}, .favoured_ends = "hild"}, "ra, us"),
      taught({.liked = Names{"Ada", "Bo", "Mary Lou"}, .disliked = Names{"Og"}, .strength = 2, .favoured_ends = "dis"},
             "on"));
  EXPECT_THAT(merge.conflicts, IsEmpty());
  const Style& style = merge.project.styles.at(0);
  EXPECT_THAT(*style.taste.liked, UnorderedElementsAre("Bo", "Mary Ann", "Mary Lou"));
  EXPECT_THAT(*style.taste.disliked, UnorderedElementsAre("Ug", "Og"));
  EXPECT_EQ(style.taste.strength, 2);
  EXPECT_THAT(style.taste.favoured_ends, AllOf(HasSubstr("hild"), HasSubstr("dis")));
  EXPECT_THAT(style.rules.not_ends, AllOf(HasSubstr("us"), HasSubstr("on"), Not(HasSubstr("ra"))));
}

}  // namespace
}  // namespace onoma::testing
