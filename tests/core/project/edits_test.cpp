#include "onoma/project/edits.h"

#include <gmock/gmock.h>

#include "onoma/base/random.h"
#include "onoma/project/references.h"
#include "onoma/project/soundness.h"
#include "onoma/project/templates.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Style grammar(const std::string& name, const std::string& options) {
  return {.name = name, .method = GrammarSettings{"[n] -> " + options}};
}

std::vector<std::string> names_of(const Project& project, std::string_view style) {
  return all_names(spec_of(project, style_named(project, style)));
}

/// What each of a style's references stands for.
std::vector<ItemId> targets_of(const Project& project, const Style& style) {
  std::vector<ItemId> targets;
  Style(style).visit_references([&](Refers kind, const std::string& name) {
    const Referent used = resolve(project, kind, name, style.name);
    targets.push_back(used.list != nullptr ? id_of(*used.list) : ItemId::None);
    if (used.style != nullptr) targets.back() = id_of(*used.style);
  });
  return targets;
}

TEST(Edits, ADeletedStyleIsMissedAndNotReplacedByTheListOfItsName) {
  Project project{.lists = {{"Norse", "", entries_of({"Real"})}},
                  .styles = {grammar("Norse", "invented"), grammar("Lords", "[@Norse]")}};
  remove(project, {Kind::Style, 0});
  EXPECT_THAT(error_of([&] { names_of(project, "Lords"); }), HasSubstr("Norse"));
  EXPECT_THAT(missing_references(project), ElementsAre(MissingReference{id_of(project.styles[0]), "style:Norse"}));
  add(project, grammar("Norse", "another"));
  EXPECT_THAT(names_of(project, "Lords"), ElementsAre("Another"));
}

TEST(Edits, ADuplicateHasItsOwnIdAndASetsHasNoNames) {
  Project project{.sets = {{.name = "Cast",
                            .names = SharedRows<KeptName>({{1, "Ann"}}),
                            .next_id = 2,
                            .recipe = {{"Elves", 3}},
                            .destinations = {{"csv", "cast.csv"}}},
                           {"Last"}}};
  const ItemId copy = duplicate(project, {Kind::Set, 0});
  EXPECT_EQ(locate(project, copy)->index, 1U);
  EXPECT_EQ(project.sets[1], (NameSet{.name = "Cast 2", .recipe = {{"Elves", 3}}}));
  remove(project, {Kind::Set, 0});
  EXPECT_EQ(locate(project, copy)->index, 0U);
}

TEST(Edits, ANewItemsNameIsFreeOnceItIsTidy) {
  Project project;
  for (const auto* name : {"Late", "Late ", " late\u00A0", "", "\t", "Zo\u00EB", "Zoe\u0308"}) {
    add(project, WordList{name});
    add(project, Style{name});
    add(project, NameSet{name});
    EXPECT_EQ(first_flaw(project), "");
  }
  EXPECT_EQ(project.lists[1].name, "Late 2");
}

TEST(Templates, ACopyDrawsOnItsOwnListThoughAStyleHereHasThatName) {
  const Project templates{.lists = {{"Beasts", "", entries_of({"Fox"})}}, .styles = {grammar("Inns", "[@Beasts]")}};
  Project project{.styles = {grammar("Beasts", "mine")}};
  copy_style(templates, "Inns", project);
  EXPECT_THAT(names_of(project, "Inns"), ElementsAre("Fox"));
}

TEST(Edits, NoneMakesAReferenceStandForAnotherItem) {
  const std::vector<std::string> names{"A", "b", "B", "A 2", "C", "list:A"};
  Random random("references");
  const auto any_name = [&] { return names[random.below(static_cast<uint32_t>(names.size()))]; };
  Project project;
  size_t checked = 0;
  for (int step = 0; step < 400; ++step) {
    const Project before = project;
    const Kind kind = random.below(2) == 0 ? Kind::Style : Kind::List;
    const size_t count = kind == Kind::Style ? project.styles.size() : project.lists.size();
    const Place place{kind, count > 0 ? random.below(static_cast<uint32_t>(count)) : 0};
    const uint32_t edit = count == 0 ? 0 : random.below(4);
    if (count > 3 || edit == 1) {
      remove(project, place);
    } else if (edit == 0 && kind == Kind::List) {
      add(project, WordList{any_name()});
    } else if (edit == 0) {
      Style style = grammar(any_name(), "[@" + any_name() + "]");
      style.source = {{any_name()}};
      add(project, style);
    } else if (edit == 2) {
      const Style* copy = find_item(project.styles, duplicate(project, place));
      const auto wanted = copy != nullptr ? targets_of(before, before.styles[place.index]) : std::vector<ItemId>();
      for (size_t use = 0; use < wanted.size(); ++use)
        ASSERT_TRUE(wanted[use] == ItemId::None || targets_of(project, *copy).at(use) == wanted[use]) << step;
    } else {
      error_of([&] { rename(project, kind, place.index, any_name()); });
    }
    for (const Style& old : before.styles) {
      const Style* style = find_item(project.styles, id_of(old));
      const std::vector<ItemId> wanted = targets_of(before, old);
      for (size_t use = 0; style != nullptr && use < wanted.size(); ++use) {
        if (wanted[use] == ItemId::None) continue;
        ASSERT_EQ(targets_of(project, *style).at(use), locate(project, wanted[use]) ? wanted[use] : ItemId::None)
            << step;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 200U);
}

}  // namespace
}  // namespace onoma::testing
