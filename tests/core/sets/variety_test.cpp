#include <array>

#include "onoma/export/exporter.h"
#include "onoma/review/findings.h"
#include "onoma/rules/good_names.h"
#include "onoma/sets/fill.h"
#include "onoma/sets/lessons.h"
#include "onoma/sets/more_like.h"
#include "onoma/sets/set_edits.h"
#include "onoma/sets/sheet.h"
#include "onoma/text/encoding.h"
#include "tests/core/helpers.h"
#include "tests/core/twins.h"

namespace onoma::testing {
namespace {

using ::testing::Field;

Project cast_of(int count, const std::string& grammar) {
  return {.styles = {{.name = "Folk", .method = GrammarSettings{grammar}}},
          .sets = {{.name = "Cast", .recipe = {{"Folk", count}}}}};
}

Project folk(int count) {
  return cast_of(count, R"([n] -> [first][v][c][v][end]
[first] -> t^20 | b | d | f | g | h | j | k | l | m | n | p | r | s | v | w | z
[c] -> b | d | g | l | m | n | s | t | v | z
[v] -> a | e | i | o | u
[end] -> ra^8 | n | l | th | s | d | m | x | sh | ld | nt | rk | ff)");
}

Names filled(Project& project, std::string_view seed = "1") {
  fill(project, 0, seed).put_into(project, 0);
  Names names;
  project.sets[0].names.for_each([&](size_t, const KeptName& kept) { names.push_back(kept.name); });
  return names;
}

bool ends_in_ra(const std::string& name) { return name.ends_with("ra"); }

TEST(Variety, CheckFlagsAnyTwoNamesThatAreOneLetterApart) {
  Random random("twins");
  for (const std::string& name : random_words(random, "abkrs", 7, 60)) {
    for (size_t at = 0; at < name.size(); ++at) {
      for (const std::string& twin :
           {std::string(name).replace(at, 1, "z"), std::string(name).insert(at, "z"), name + "z"}) {
        if (random.below(4) > 0) continue;
        EXPECT_THAT(review(Names{name, twin}, {}), Contains(Finding{Finding::Kind::Confusable, twin, name}));
        EXPECT_THAT(review(Names{twin, name}, {}), Contains(Finding{Finding::Kind::Confusable, name, twin}));
      }
    }
  }
  EXPECT_EQ(review(Names{"Hadrim", "Radrim", "Kadrim", "Weiß", "Weik"}, {}).size(), 3U);
}

TEST(Variety, FillGivesNoTwins) {
  Project project =
      cast_of(30, "[n] -> [c][v][c] | [v][c] | [c][v][c][v]\n[c] -> b | d | l | r | z | h\n[v] -> a | i | o");
  const Names names = filled(project);
  EXPECT_GT(names.size(), 15U);
  for (const std::string& one : names) {
    for (const std::string& other : names) EXPECT_TRUE(one == other || !are_twins(one, other)) << one << " " << other;
  }
}

TEST(Variety, FillSpreadsInitialsAndEndings) {
  Project project = folk(40);  // whose own odds give 22 in T- and 16 in -ra
  const Names names = filled(project);
  EXPECT_LE(std::ranges::count(names, 'T', [](const std::string& name) { return name[0]; }), 14);
  EXPECT_LE(std::ranges::count_if(names, ends_in_ra), 10);
}

TEST(Variety, ARejectedNameDoesNotComeBackAsItsTwin) {
  Project project = cast_of(3, "[n] -> Tamara | Tamarra | Samara | Ingrid");
  project.rejected = SharedRows(Names{"TAMARA"});
  project.sets[0].allow_close = true;
  EXPECT_THAT(filled(project), ElementsAre("Ingrid"));
}

TEST(Variety, GoodNamesComeFirstAndFillSaysWhenTheyHaveRunOut) {
  const Names dwarves{"Thorin", "Balin", "Dwalin", "Gimli", "Gloin", "Bombur", "Bofur", "Durin", "Thrain", "Fundin"};
  Project project{.lists = {{.name = "Dwarves", .entries = entries_of(dwarves)}},
                  .styles = {{.name = "Folk", .source = {{"Dwarves"}}}},
                  .sets = {{.name = "Cast", .recipe = {{"Folk", 4}}}}};
  const GoodNames good(*Compiler().pool(spec_of(project, project.styles[0])));
  EXPECT_THAT(fill(project, 0, "1").warnings, IsEmpty());
  for (const std::string& name : filled(project)) EXPECT_TRUE(good.has(name)) << name;
  for (const KeptName& like : more_like(project, rows_of(project.sets[0].names), 9)) EXPECT_TRUE(good.has(like.name));
  project.sets[0].recipe[0].count = static_cast<int>(good.count().value()) + 5;
  EXPECT_THAT(fill(project, 0, "1").warnings, ElementsAre(HasSubstr("past its good names")));
}

TEST(MoreLike, GivesTheNearestThatAreNotConfusable) {
  Project project = cast_of(0, "[n] -> thorgald | thorgild | thorunn | ingald | bo | mira");
  toggle_star(project, 0, "Thorgald", project.styles[0]);
  EXPECT_THAT(more_like(project, rows_of(project.sets[0].names), 2),
              UnorderedElementsAre(Field(&KeptName::name, "Thorunn"), Field(&KeptName::name, "Ingald")));
}

TEST(MoreLike, ServesEveryExample) {
  const Project project = cast_of(0, "[n] -> Thorunn | Ingald | Mossby | Quill | Velaria | Hanako");
  const std::vector<KeptName> examples{{1, "Thorvik", "Folk"}, {2, "Mosswick", "Folk", {}, "", Tags::parse("town")}};
  const std::vector<KeptName> found = more_like(project, examples, 2);
  EXPECT_THAT(found, UnorderedElementsAre(KeptName{0, "Thorunn", "Folk", Standing::Proposed},
                                          KeptName{0, "Mossby", "Folk", Standing::Proposed, "", Tags::parse("town")}));
  EXPECT_THAT(error_of([&] { more_like(project, std::vector<KeptName>{{1, "Bob"}}, 2); }), HasSubstr("styles"));
}

TEST(Lessons, KeepRejectAndUnlockTeachTheRowsStyle) {
  Project project = folk(3);
  const Names names = filled(project);
  set_state(project, 0, std::array{0U, 1U}, Standing::Locked);
  set_state(project, 0, std::array{2U}, Standing::Rejected);
  set_state(project, 0, std::array{0U}, Standing::Proposed);
  EXPECT_EQ(project.styles[0].taste, (Taste{Names{names[1]}, Names{names[2]}}));
  set_name(project, 0, 1, "Quentin");
  toggle_star(project, 0, "Xanthe", project.styles[0]);
  reject_name(project, 0, "Yorick");
  EXPECT_EQ(project.styles[0].taste, (Taste{Names{"Quentin", "Xanthe"}, Names{names[2], "Yorick"}}));
  EXPECT_THAT(rows_of(project.rejected), ElementsAre(names[2], "Yorick"));
  EXPECT_THAT(error_of([&] { reject_name(project, 0, "Xanthe"); }), HasSubstr("already in Cast"));
  take_back_rejection(project, 1);
  EXPECT_THAT(*project.styles[0].taste.disliked, ElementsAre(names[2]));
}

TEST(Lessons, ASheetTeachesToo) {
  Project project = folk(2);
  const Names names = filled(project);
  std::string sheet = decode(export_set(project, project.sets[0], Format::Csv), "sheet");
  for (const char* state : {"keep", "reject"}) sheet.replace(sheet.find("proposed"), 8, state);
  EXPECT_EQ(read_sheet({"sheet", sheet}, project, 0).project.styles[0].taste,
            (Taste{Names{names[0]}, Names{names[1]}}));
}

TEST(Lessons, FillLearnsFromAnOlderProjectsRowsUnlessTheTasteWasReset) {
  Project project = folk(60);
  filled(project);
  std::vector<KeptName> rows = rows_of(project.sets[0].names);
  for (KeptName& kept : rows) kept.state = ends_in_ra(kept.name) ? Standing::Rejected : Standing::Locked;
  project.sets[0].names = SharedRows(rows);
  project.sets[0].recipe[0].count = 100;

  Project reset = project;
  reset_taste(reset, 0);
  EXPECT_GT(std::ranges::count_if(filled(reset, "2"), ends_in_ra), 12);
  EXPECT_THAT(*reset.styles[0].taste.liked, IsEmpty());
  EXPECT_LT(std::ranges::count_if(filled(project, "2"), ends_in_ra), 6);
  EXPECT_EQ(project.styles[0].taste.liked->size() + project.styles[0].taste.disliked->size(), 60U);
}

}  // namespace
}  // namespace onoma::testing
