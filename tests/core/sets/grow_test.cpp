#include "onoma/sets/grow.h"

#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

TEST(Grow, AddsAStylesLockedNamesWithItsTagsAndAMiddlingWeight) {
  const Tags female = Tags::parse("female");
  const std::vector<Entry> entries{{"Ada", 10, female}, {"Bea", 30, female}, {"Cora", 90, female}, {"Dan", 1000}};
  const std::vector<KeptName> rows{
      {1, "Elda", "Women"}, {2, "ADA", "Women"}, {3, "Fina", "Women", Standing::Proposed}, {4, "Gus", "Men"}};
  Project project{.lists = {{.name = "Folk", .entries = Entries(entries)}},
                  .styles = {{.name = "Women", .source = {{"Folk", female}}}},
                  .sets = {{.name = "Cast", .names = SharedRows(rows)}}};
  EXPECT_EQ(thinness_of(project, project.styles[0]), (Thinness{3, 1}));
  grow_source(project, 0);
  EXPECT_EQ(rows_of(project.lists[0].entries).back(), (Entry{"Elda", 30, female}));
  EXPECT_EQ(thinness_of(project, project.styles[0]), (Thinness{4, 0}));

  project.lists[0].entries = entries_of(every_word("ab", 6));
  EXPECT_EQ(thinness_of(project, {.source = {{"Folk"}}}), std::nullopt);
}

}  // namespace
}  // namespace onoma::testing
