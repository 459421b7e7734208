#include "onoma/import/read_list.h"
#include "onoma/lists/list_edits.h"
#include "onoma/lists/list_summary.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

Entries people() {
  return Entries({{"Zoë", 2, Tags::parse("female, north")},
                  {"Åke", 1, Tags::parse("male, north")},
                  {"Bea", 1.234, Tags::parse("female, south, noble")},
                  {"ZOË", 3, Tags::parse("noble")},
                  {"=Cy, \"Jr\"", 0, {}}});
}

double share_of(const Names& names, const std::string& name) {
  return static_cast<double>(std::ranges::count(names, name)) / static_cast<double>(names.size());
}

TEST(ListStyle, GivesEntriesAsWrittenAndNeverScreensThem) {
  EXPECT_THAT(all_names(spec({"van Dijk", "ANNA", "Anna", "Anna", "Scunthorpe"}, ListMethod{})),
              UnorderedElementsAre("van Dijk", "ANNA", "Anna", "Scunthorpe"));
}

TEST(ListStyle, PicksEntriesThatHaveEveryTag) {
  const auto picked = [](std::string_view tags) {
    return all_names({{{"People", people(), Tags::parse(tags)}}, ListMethod{}});
  };
  EXPECT_THAT(picked("Female"), UnorderedElementsAre("Zoë", "Bea"));
  EXPECT_THAT(picked("female, noble"), ElementsAre("Bea"));
  EXPECT_THAT(picked(""), Not(Contains(StartsWith("=Cy"))));
  EXPECT_THAT(error_of([&] { picked("male, south"); }),
              AllOf(HasSubstr("\"male + south\""), HasSubstr("female, noble, north")));
}

TEST(ListStyle, BlendsByShareWhateverTheListsSizes) {
  const StyleSpec blend{{{"a", Entries({{"Ann", 300}, {"Bo", 100}}), {}, 1}, {"b", entries_of({"Bo"}), {}, 3}},
                        ListMethod{}};
  const Names names = draw(blend, 40'000, Repeats::Allowed);
  EXPECT_NEAR(share_of(names, "Ann"), 0.25 * 0.75, 0.01);
  EXPECT_NEAR(share_of(names, "Bo"), 0.25 * 0.25 + 0.75, 0.01);
}

TEST(ListStyle, ReachesANameHoweverLightItIs) {
  EXPECT_THAT(all_names({{{"a", Entries({{"Ann", 1e15}, {"Anna", 1e-300}})}}, ListMethod{}}),
              ElementsAre("Ann", "Anna"));
}

TEST(ListEdits, MergingAddsWeightsAndJoinsTags) {
  const auto merged = rows_of(merge_duplicates(people()));
  ASSERT_EQ(merged.size(), 4U);
  EXPECT_EQ(merged[0], (Entry{"Zoë", 5, Tags::parse("female, north, noble")}));
  EXPECT_EQ(summarise(people()).duplicates, 1U);
}

TEST(ListEdits, TagsOnlyTheGivenRows) {
  const std::vector<uint32_t> rows{1, 4};
  const Entries tagged = remove_tags(add_tags(people(), rows, Tags::parse("Old")), rows, Tags::parse("north"));
  EXPECT_EQ(tagged[0], people()[0]);
  EXPECT_EQ(tagged[1].tags.text(), "male, old");
  EXPECT_EQ(tagged[4].tags.text(), "old");
}

TEST(ListEdits, CopiedRowsPasteBackTheSame) {
  const auto round_trip = [](const Entries& entries) {
    return read_list({"pasted", rows_as_text(entries, find_rows(entries, {}))}).entries;
  };
  EXPECT_EQ(round_trip(people()), rows_of(people()));
  EXPECT_EQ(round_trip(entries_of({"#1", "A, B", "-ish"})), rows_of(entries_of({"#1", "A, B", "-ish"})));
  const Entries spaced({{"Ann", 1, Tags::parse("old norse")}, {"Bo", 1, Tags::parse("old norse")}});
  EXPECT_EQ(round_trip(spaced), rows_of(spaced));
}

TEST(ListSummary, SearchesAndSorts) {
  EXPECT_THAT(find_rows(people(), {"zoe"}), ElementsAre(0, 3));
  EXPECT_THAT(find_rows(people(), {"male"}), ElementsAre(1));
  EXPECT_THAT(find_rows(people(), {"NOBLE b"}), ElementsAre(2));
  EXPECT_THAT(find_rows(people(), {"", SortBy::Name}), ElementsAre(4, 1, 2, 0, 3));
  EXPECT_THAT(find_rows(people(), {"", SortBy::Weight, true}), ElementsAre(3, 0, 2, 1, 4));
}

TEST(ListSummary, CountsLengthsAndLetters) {
  const ListSummary summary = summarise(entries_of({"Åsa", "Al-A"}));
  EXPECT_THAT(summary.length_counts, ElementsAre(0, 0, 0, 1, 1));
  EXPECT_EQ(summary.letters.size(), 4U);
  EXPECT_EQ(summary.letters[0].what, "a");
  EXPECT_EQ(summary.letters[0].count, 3U);
}

}  // namespace
}  // namespace onoma::testing
