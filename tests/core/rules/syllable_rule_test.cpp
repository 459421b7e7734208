#include "onoma/rules/syllable_rule.h"

#include "onoma/phonetics/pronouncer.h"
#include "onoma/project/readers.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

class SyllableRule : public ::testing::TestWithParam<const char*> {};

TEST_P(SyllableRule, CountsAsThePronouncerDoes) {
  const Phonetics phonetics = starter_project().phonetics;
  Random random(GetParam());
  const Names names = random_words(random, "aaeeiiouuyywlrrngcht ", 8, 400);
  Alphabet alphabet;
  std::vector<std::u32string> words(names.size());
  for (size_t index = 0; index < names.size(); ++index) alphabet.read(names[index], words[index]);
  const Acceptor two_or_three = syllable_acceptor(
      {.min_syllables = 2, .max_syllables = 3, .syllable_table = phonetics.spelling_for(GetParam())}, alphabet);

  const std::vector<Pronunciation> said = pronounce(phonetics, names, GetParam());
  for (size_t index = 0; index < names.size(); ++index) {
    const size_t syllables = said[index].syllables().size();
    if (!said[index].problem.empty()) continue;  // as a silent h alone is
    EXPECT_EQ(two_or_three.accepts(words[index]), syllables == 2 || syllables == 3) << names[index];
  }
}

INSTANTIATE_TEST_SUITE_P(Tables, SyllableRule, ::testing::Values("English", "Plain", "Gaelic", "Italian", "Welsh"));

TEST(Syllables, LeaveJustTheNamesThatFit) {
  const Names names{"Kate", "Maria", "Ng", "Mary Jane", "Elizabeth"};
  const Spelling english = Phonetics().spelling_for("English");
  const auto fitting = [&](int fewest, int most) {
    return all_names(
        spec(names, ListMethod{}, {.min_syllables = fewest, .max_syllables = most, .syllable_table = english}));
  };
  EXPECT_THAT(fitting(0, 1), UnorderedElementsAre("Kate", "Ng"));
  EXPECT_THAT(fitting(3, 3), UnorderedElementsAre("Maria", "Mary Jane"));
  EXPECT_THAT(fitting(4, 0), ElementsAre("Elizabeth"));
  EXPECT_THAT(all_names(spec({"Лев", "Борис", "Алексей"}, ListMethod{}, {.min_syllables = 2, .max_syllables = 2})),
              ElementsAre("Борис"));
}

TEST(Readers, ANewStyleGetsOneThatSuitsItsNames) {
  EXPECT_EQ(suggest_reader(Names{"Hastan", "Velmir", "Torun"}), "Plain");
  EXPECT_EQ(suggest_reader(Names{"Ifẹ", "Adé", "Bọla"}), "International");
  EXPECT_EQ(suggest_reader(Names{"Ashford", "Bickley", "Norton"}), "");
  EXPECT_EQ(suggest_reader(Names{"Haruko", "Takeshi", "Natsumi"}), "Japanese");

  const Project project{.lists = {{.name = "Folk", .entries = entries_of({"Hastan"})}},
                        .styles = {{.name = "Old", .source = {{"Folk"}}, .said_as = "Welsh"}}};
  Style style{.source = {{"Folk"}}};
  choose_reader(project, style);
  EXPECT_EQ(style.said_as, "Welsh");
}

}  // namespace
}  // namespace onoma::testing
