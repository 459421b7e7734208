#include "onoma/compile/drift_plan.h"

#include "onoma/evolve/invent_history.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/project/edits.h"
#include "onoma/project/merge/merge.h"
#include "onoma/project/references.h"
#include "onoma/project/soundness.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

Names late(const SoundHistory& history, const Names& names, const Project& project = {}) {
  const DriftPlan plan(project, history, "");
  return names_in(plan.late_names(read_faultless_laws({"laws", *history.laws}, plan.medium()), entries_of(names)));
}

SoundHistory history_of(const std::string& laws) { return {.name = "Ages", .laws = laws}; }

TEST(Drift, KeepsWordBreaksAndTheLettersOfUnchangedSounds) {
  EXPECT_THAT(late(history_of("m dʒ > b j / # _"), {"Mary Jane", "Stoke-upon-Marsh", "Phyllis"}),
              ElementsAre("Bary Yane", "Stoke-upon-Barsh", "Phyllis"));
  EXPECT_THAT(late(history_of("unstressed > 0 / b _ {r t}"), {"Abbotsbury"}), Each(Not(HasSubstr("bb"))));
  Project project;
  project.phonetics.pronunciations = std::map<std::string, std::string>{{"Mary Jane", "m e r iː dʒ eɪ n"}};
  EXPECT_THAT(late(history_of("dʒ > j / # _"), {"Mary Jane"}, project), ElementsAre("Mary Yane"));

  SoundHistory by_letters = history_of("c > k\na > e / _ #\nя > е");
  by_letters.letters = true;
  EXPECT_THAT(late(by_letters, {"Casa de la McRoca", "Яна"}), ElementsAre("Kase de le MkRoke", "Ена"));
}

TEST(Drift, MakesNoListThatCouldNotBeSaved) {
  std::string longest;
  while (longest.size() < kLongestName) longest += "ki";
  for (const char* law : {"k > tʃ", "k > kl"}) {
    const Names names = late(history_of(law), {"Kiki", longest});
    EXPECT_GT(names[0].size(), 4U);
    EXPECT_EQ(names[1], longest);
  }
  EXPECT_THAT(error_of([&] { late(history_of("k > tʃ"), {longest + "ki"}); }), HasSubstr("over the limit"));
}

TEST(Drift, AnInventedHistoryFitsItsNamesAndUndoesNothing) {
  const DriftPlan plan({}, {.spelling = "Plain"}, "");
  const Names names{"Benedikta", "Valerius",  "Katarina", "Fortunatus", "Aurelia",   "Lukretia",
                    "Oktavius",  "Petronila", "Silvanus", "Honorata",   "Dominikus", "Felisita"};
  const std::vector<OldName> old = plan.read(names);
  for (const char* seed : {"1", "2"}) {
    const auto eras = read_faultless_laws(
        {"invented", write_laws(invent_history(old, Medium::Speech, 3, Random(seed)))}, Medium::Speech);
    ASSERT_EQ(eras.size(), 3U);
    std::set<size_t> used;
    size_t changed = 0;
    for (const std::vector<Stage>& stages : plan.follow(eras, old)) {
      std::set<std::string> forms;
      for (const Stage& stage : stages) {
        EXPECT_TRUE(forms.insert(ipa_of(stage.sounds)).second || stage.changes.empty()) << stage.name;
        for (const LawChange& change : stage.changes) used.insert(change.law_offset);
      }
      changed += forms.size() > 1 ? 1 : 0;
    }
    EXPECT_EQ(used.size(), eras[0].laws.size() + eras[1].laws.size() + eras[2].laws.size());
    EXPECT_GE(changed, names.size() / 2);
  }
}

Project with_daughter() {
  Project project{.lists = {{"Towns", "", entries_of({"Pata", "Kota"})}},
                  .styles = {{"Old", {{"Towns"}}, ListMethod{}}}};
  add(project,
      SoundHistory{
          .name = "Ages", .laws = std::string("t > d\n\nera Late\na > e / _ #"), .letters = true, .follows = "Old"});
  add(project, daughter_for(project, project.histories[0]));
  return project;
}

Names names_of(const Project& project, const std::string& style) {
  return all_names(spec_of(project, style_named(project, style)));
}

TEST(Daughter, FollowsItsParentAndItsHistoryThroughRenames) {
  Project project = with_daughter();
  rename(project, Kind::Style, 0, "Elder");
  rename(project, Kind::History, 0, "Centuries");
  add(project, Style{.name = "Ports", .method = GrammarSettings{std::string("[name] -> Port [@Late Old]")}});
  project = read_project({"p", write_project(project)});
  EXPECT_EQ(project.histories.at(0).follows, "Elder");
  EXPECT_THAT(names_of(project, "Late Old"), UnorderedElementsAre("Pade", "Kode"));
  EXPECT_THAT(names_of(project, "Ports"), UnorderedElementsAre("Port Pade", "Port Kode"));

  std::get<DaughterSettings>(project.styles[1].method).parent = "Ports";
  EXPECT_THAT(error_of([&] { names_of(project, "Late Old"); }), HasSubstr("Late Old"));
  remove(project, {Kind::History, 0});
  EXPECT_THAT(missing_references(project), ElementsAre(MissingReference{id_of(project.styles[1]), "Centuries"}));
  EXPECT_EQ(first_flaw(project), "");
}

TEST(Daughter, HistoriesMergeLineByLine) {
  const Project base = with_daughter();
  Project ours = base;
  Project theirs = base;
  ours.histories[0].laws = std::string("t > s\n\nera Late\na > e / _ #");
  theirs.histories[0].laws = *base.histories[0].laws + "\np > f";
  rename(theirs, Kind::History, 0, "Centuries");
  const Merge merge = merge_projects(base, ours, theirs);
  EXPECT_THAT(merge.conflicts, IsEmpty());
  EXPECT_THAT(names_of(merge.project, "Late Old"), UnorderedElementsAre("Fase", "Kose"));
}

}  // namespace
}  // namespace onoma::testing
