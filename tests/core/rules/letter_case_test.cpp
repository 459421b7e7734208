// Rules in scripts whose capitals and small letters do not pair off, and on letters that form where two parts meet.

#include "onoma/text/letter_case.h"

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/text/letters.h"
#include "tests/core/grammar/grammar_helpers.h"

namespace onoma::testing {
namespace {

using ::testing::UnorderedElementsAreArray;

TEST(LetterCase, APieceMatchesAlikeInEveryRuleAndMethod) {
  const Names names{"Işık", "Kılıç", "İpek", "Ali", "Straße", "Hasse", "GROSS", "Ĳssel", "Νίκος", "O’Neil", "ǅaja"};
  const std::vector<std::pair<std::string, Names>> cases{
      {"ış", {"Işık"}},
      {"IŞIK", {"Işık"}},
      {"KILIÇ", {"Kılıç"}},
      {"ı", {"Işık", "Kılıç"}},
      {"ip", {"İpek"}},
      {"İP", {"İpek"}},
      {"İş", {}},
      {"ALİ", {"Ali"}},
      {"li", {"Ali"}},
      {"STRASSE", {"Straße"}},
      {"ß", {"Straße", "GROSS"}},
      {"ijs", {"Ĳssel"}},
      {"ΝΙΚΟΣ", {"Νίκος"}},
      {"οσ", {"Νίκος"}},
      {"νικ", {}},
      {"o'n", {"O’Neil"}},
      {"DŽA", {"ǅaja"}},
  };
  const std::string text = "[name] -> " + join(names, " | ");
  for (const auto& [piece, expected] : cases) {
    // The look-ahead keeps the last regex from becoming an automaton.
    for (const Rules& rules : {Rules{.contains = piece}, Rules{.regex = piece}, Rules{.regex = "(?=.)" + piece}}) {
      SCOPED_TRACE(piece + " " + rules.regex);
      EXPECT_THAT(all_names(spec(names, ListMethod{}, rules)), UnorderedElementsAreArray(expected));
      EXPECT_THAT(all_names(grammar(text, rules)), UnorderedElementsAreArray(expected));
    }
    EXPECT_EQ(count_of(grammar(text, {.excludes = piece})), std::to_string(names.size() - expected.size())) << piece;
  }
}

TEST(LetterCase, AClassInARegexKnowsItToo) {
  const auto matching = [](const char* regex) {
    return all_names(spec({"Işık", "İpek", "Ulu", "Can"}, ListMethod{}, {.regex = regex}));
  };
  EXPECT_THAT(matching("^[ıu]"), UnorderedElementsAre("Işık", "Ulu"));
  EXPECT_THAT(matching("^[^ıiu]"), ElementsAre("Can"));
  EXPECT_THAT(matching("\\u00FF|\\xff|\\Qi'\\E|^\\x43"), ElementsAre("Can"));
  EXPECT_THAT(matching("(?-i)^ı|(?<first>C)"), ElementsAre("Can"));
  EXPECT_THAT(matching("^\\p{Script=Latin}[[:alpha:]]\\p{IsLatin}$"), UnorderedElementsAre("Ulu", "Can"));
}

TEST(LetterCase, AChainLearnsTurkishInAnyCase) {
  const Names written{"Işık", "Kılıç", "İpek", "Ali Ilgın", "Yıldız", "Elif"};
  for (const Names& source : {written, Names{"IŞIK", "KILIÇ", "İPEK", "ALİ ILGIN", "YILDIZ", "ELİF"},
                              Names{"ışık", "kılıç", "ipek", "ali ılgın", "yıldız", "elif"}}) {
    EXPECT_THAT(all_names(spec(source, plain(5), {.allow_source = true})), UnorderedElementsAreArray(written));
    EXPECT_THAT(all_names(spec(source, plain(5), {.starts = "ış", .allow_source = true})), ElementsAre("Işık"));
  }
  EXPECT_THAT(all_names(spec({"MIRI", "VIVI", "IRIS", "KILI", "ÇAĞ"}, plain(5), {.allow_source = true})),
              Contains("Miri"));
}

TEST(LetterCase, AChainPutsItsCapitalsWhereTheLanguageDoes) {
  const auto learned = [](const Names& source) { return all_names(spec(source, plain(5), {.allow_source = true})); };
  for (const Names& dutch : {Names{"IJssel", "IJmuiden", "Ilpendam"}, Names{"IJssel", "Ilpendam", "Itens"}})
    EXPECT_THAT(learned(dutch), UnorderedElementsAreArray(dutch));
  EXPECT_THAT(learned({"ʻewa", "puʻu ʻōʻō"}), UnorderedElementsAre("ʻEwa", "Puʻu ʻŌʻō"));
  EXPECT_THAT(learned({"ΝΙΚΟΣ", "ǄEP", "GROẞ"}), UnorderedElementsAre("Νικος", "ǅep", "Groß"));
}

TEST(LetterCase, AChainsCountsAgreeWithItsNamesAsTheyAreWritten) {
  const Names source{"Işık", "Kılıç", "İlkin", "Ilık", "Şiir", "ışıl"};
  const Names all = all_names(spec(source, plain(1), {.max_length = 5}));
  ASSERT_EQ(std::set(all.begin(), all.end()).size(), all.size());
  for (const char* piece : {"ı", "i", "I", "İ", "IL", "ık", "İL"}) {
    for (Rules rules :
         {Rules{.starts = piece}, Rules{.ends = piece}, Rules{.excludes = piece}, Rules{.regex = piece}}) {
      rules.max_length = 5;
      EXPECT_EQ(count_of(spec(source, plain(1), rules)), count_of(spec(all, ListMethod{}, rules))) << piece;
    }
  }
}

TEST(LetterCase, AGrammarPutsItsCapitalsWhereTheLanguageDoes) {
  for (const std::string start : {"[name] -> [x]\n", "[name] -> [$x]\n"}) {
    EXPECT_THAT(all_names(grammar(start + "[x] -> ʻewa | 'ali | 't Hooft | ǃxóõ | ǆep | 3rd")),
                UnorderedElementsAre("ʻEwa", "'Ali", "'t Hooft", "ǃXóõ", "ǅep", "3rd"));
    EXPECT_THAT(
        all_names(grammar(start + "[x] -> ipek | ışık | [y.uppercase] | a[z.lowercase]\n[y] -> ali\n[z] -> KIRİ")),
        UnorderedElementsAre("İpek", "Işık", "ALİ", "Akıri"));
    EXPECT_THAT(all_names(grammar(start + "[x] -> [y.capitalizeAll]\n[y] -> ʻewa hawaiʻi e[z]a\n[z] -> \u0301")),
                ElementsAre("ʻEwa Hawaiʻi Éa"));
  }
}

TEST(JoinedLetters, FormBetweenImports) {
  Project project;
  project.lists.push_back({.name = "A", .entries = entries_of({"कृष्", "रा"})});
  project.lists.push_back({.name = "B", .entries = entries_of({"ण", "म"})});
  const auto names = [&](const Rules& rules) { return all_names(grammar("[name] -> [@A][@B]", rules, project)); };
  EXPECT_THAT(names({.contains = "ष्ण"}), ElementsAre("कृष्ण"));
  EXPECT_EQ(names({.max_length = static_cast<int>(count_letters("कृष्ण"))}).size(), 4U);
}

TEST(JoinedLetters, GiveTheNamesAndOddsOfTheJoinedTexts) {
  const Names pieces{"e", "é", "\u0301", "\u0323", "ष्", "ण", "ा", "\u1100", "\u1161", "\u11A8", "가", "a b", ""};
  Random random("joins");
  for (int trial = 0; trial < 40; ++trial) {
    std::string text = "[name] -> x[0][1][2] | [0][2]\n";
    std::array<Names, 3> parts;
    for (size_t part = 0; part < parts.size(); ++part) {
      for (int option = 0; option < 4; ++option) parts[part].push_back(pieces[random.below(13)]);
      text += fmt::format("[{}] -> {}\n", part, join(parts[part], " | "));
    }
    Odds expected;
    for (size_t way = 0; way < 64; ++way) {
      ++expected[finish_name("x" + parts[0][way % 4] + parts[1][way / 4 % 4] + parts[2][way / 16])];
      ++expected[finish_name(parts[0][way % 4] + parts[2][way / 16])];
    }
    expected.erase("");
    SCOPED_TRACE(text);
    EXPECT_EQ(count_of(grammar(text)), std::to_string(expected.size()));
    std::erase_if(expected, [](const auto& name) { return count_letters(name.first) > 3; });
    EXPECT_EQ(count_of(grammar(text, {.max_length = 3})), std::to_string(expected.size()));
    expect_odds(expected, draw(grammar(text, {.max_length = 3}), 1500, Repeats::Allowed));
  }
}

TEST(JoinedLetters, AreCountedExactlyInAGrammarTooLargeToList) {
  const std::string text =
      "[name] -> [s][s][s][s]\n[s] -> [l][v][t]\n[l] -> \u1100 | \u1102 | \u1105 | \u1106\n"
      "[v] -> \u1161 | \u1169 | \u1175\n[t] -> \u11A8 | \u11AB |";
  EXPECT_EQ(count_of(grammar(text, {.max_length = 4, .screen = false})), std::to_string(36 * 36 * 36 * 36));
  EXPECT_EQ(count_of(grammar(text, {.starts = "각", .screen = false})), std::to_string(36 * 36 * 36));
}

}  // namespace
}  // namespace onoma::testing
