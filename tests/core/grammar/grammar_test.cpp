#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/grammar/insight.h"
#include "onoma/grammar/writer.h"
#include "onoma/project/edits.h"
#include "onoma/rules/shortfall.h"
#include "onoma/text/letters.h"
#include "tests/core/grammar/grammar_helpers.h"

namespace onoma::testing {
namespace {

Names names_of(const std::string& text, const Rules& rules = {}) { return all_names(grammar(text, rules)); }

constexpr const char* kSurnames = R"([name] -> [C][V][C][ending]
[C] -> b | c | d | f | ... // A selection of the constants
[V] -> a | e | i | o | u
[ending] -> ith | on | ton | field | man)";

TEST(Grammar, TheEssaysGrammarsWorkAsTyped) {
  EXPECT_THAT(names_of("[a] -> a[t] | a[g]\n[b] -> b[a]\n[g] -> g\n[t] -> t"), UnorderedElementsAre("At", "Ag"));
  EXPECT_EQ(count_of(grammar(kSurnames, {.screen = false})), "10000");
  const Names screened = names_of(kSurnames);
  EXPECT_THAT(screened, AllOf(::testing::IsSupersetOf({"Darman", "Turith", "Rogfield"}), Not(Contains("Fukon"))));
  EXPECT_EQ(std::to_string(screened.size()), count_of(grammar(kSurnames)));
}

TEST(Grammar, CountsNamesAndNotDerivations) {
  EXPECT_EQ(count_of(grammar("[name] -> [p][p]\n[p] -> o | oo")), "3");
  EXPECT_EQ(count_of(grammar("[name] -> a | A | [e] a [e]\n[e] ->")), "1");
}

TEST(Grammar, OddsFollowTheWeightsOrAreEven) {
  StyleSpec spec = grammar("[name] -> x | y^2 | [p][p] | never^0\n[p] -> o | oo");
  expect_odds({{"X", 4}, {"Y", 8}, {"Oo", 1}, {"Ooo", 2}, {"Oooo", 1}}, draw(spec, 20'000, Repeats::Allowed));
  std::get<GrammarSettings>(spec.method).even = true;
  expect_odds({{"X", 1}, {"Y", 1}, {"Oo", 1}, {"Ooo", 1}, {"Oooo", 1}}, draw(spec, 20'000, Repeats::Allowed));
}

TEST(Grammar, Syntax) {
  EXPECT_THAT(
      names_of("# title\r\n[x] → no\r\n\t[name] -> a\\|b\\^\\[\\]\\\\\\/\\/ // note\r\n  | c ^ 1,5 |\r\n[name]->d"),
      UnorderedElementsAre("A|b^[]\\//", "C", "D"));
  EXPECT_THAT(names_of("[name] -> [title] Ann [title]\n[title] -> | sir"),
              UnorderedElementsAre("Ann", "Sir Ann", "Ann sir", "Sir Ann sir"));
  EXPECT_THAT(names_of("[name] -> [a]b\n[a] -> van\\ "), ElementsAre("Van b"));
  EXPECT_THAT(names_of("[name] -> wait | ..."), UnorderedElementsAre("Wait", "..."));
}

TEST(Grammar, ModifiersAreRightInAnyScript) {
  const auto modified = [](const std::string& text, const std::string& modifiers) {
    return names_of("[name] -> -[x" + modifiers + "]\n[x] -> " + text).at(0).substr(1);
  };
  EXPECT_EQ(modified("zoë ångström", ".capitalizeAll"), "Zoë Ångström");
  EXPECT_EQ(modified("o'neil king's иван-да-марья", ".capitaliseAll"), "O'Neil King's Иван-Да-Марья");
  EXPECT_EQ(modified("élan vital", ".capitalize"), "Élan vital");
  EXPECT_EQ(modified("straße", ".uppercase"), "STRASSE");
  EXPECT_EQ(modified("ΝΙΚΟΣ", ".lowercase.capitalize"), "Νικος");
  EXPECT_EQ(modified("ẹ̀ra", ".reverse"), "arẹ̀");
  EXPECT_EQ(modified("owl", ".a.capitalize"), "An owl");
  EXPECT_EQ(modified("unicorn", ".a"), "a unicorn");
  EXPECT_EQ(modified("lady of ash", ".firstS.s"), "ladies of ashes");
  EXPECT_EQ(modified("cry", ".ed.replace(r,rr)"), "crried");
}

TEST(Grammar, LettersThatMeetAcrossPartsAreOneLetter) {
  EXPECT_THAT(names_of("[name] -> e[mark] | क[sign]\n[mark] -> \u0301\n[sign] -> ा | म", {.max_length = 1}),
              UnorderedElementsAre("É", "का"));
}

TEST(Grammar, VariablesBringAPartBack) {
  EXPECT_THAT(names_of("[name] -> [$s]-[$s.uppercase]\n[s] -> bo | ka"), UnorderedElementsAre("Bo-BO", "Ka-KA"));
  EXPECT_THAT(names_of("[name] -> [x = [s]!][x][x][-x][x]\n[s] -> a | b\n[x] -> ?"),
              UnorderedElementsAre("A!a!?", "B!b!?"));
  EXPECT_THAT(names_of("[name] -> [x = a | b][x][x]"), UnorderedElementsAre("Aa", "Ab", "Ba", "Bb"));
  EXPECT_THAT(fault_in(grammar("[name] -> [x][x = a]")), HasSubstr("[x] is used where it has not been set"));
}

TEST(Grammar, OneThatCanOnlyBeSampledStillObeysTheRulesAndEstimatesItsCount) {
  const StyleSpec large = grammar("[name] -> [$s][s][s][$s]\n[s] -> [C][V]\n[C] -> b | c | ...\n[V] -> a | e | ...",
                                  {.starts = "b", .screen = false});
  const Names names = draw(large, 300);
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), 300U);
  for (const auto& name : names)
    EXPECT_TRUE(name.starts_with('B') && name.ends_with(lower_case(name.substr(0, 2)))) << name;
  const Count count = count_names(Compiler().pool(large));
  EXPECT_TRUE(count.estimated);
  EXPECT_NEAR(count.names / 50'000, 1, 0.1);
}

TEST(Grammar, RecursionIsSafe) {
  EXPECT_EQ(names_of("[n] -> la | ri | [n][n]^6", {.max_length = 16}).size(), 510U);
  EXPECT_THAT(names_of("[n] -> [n]la | o", {.max_length = 5}), UnorderedElementsAre("O", "Ola", "Olala"));
  EXPECT_THAT(draw(grammar("[n] -> [n]la | o", {.min_length = 101}), 1),
              ElementsAre(::testing::SizeIs(::testing::Ge(101U))));
  EXPECT_THAT(draw(grammar("[n] -> [n] | [n][n] | x |"), 3), Each(StartsWith("X")));
  const StyleSpec few = grammar("[n] -> [n]la | o", {.max_length = 5});
  EXPECT_EQ(explain({20, 3}, Compiler().model(few), few.rules, Wording::Workbench),
            "Only 3 names fit. In the way: the maximum length of 5 letters.");
  EXPECT_THAT(fault_in(grammar("[name] -> a | b[loop]\n[loop] -> [loop]x")),
              StartsWith("test:2:1: [loop] can never end"));
}

TEST(Grammar, VastOnesAreRefusedClearly) {
  std::string doubling;
  std::string chain;
  for (int rule = 0; rule < 60; ++rule) doubling += fmt::format("[r{0}] -> [r{1}][r{1}]\n", rule, rule + 1);
  for (int rule = 0; rule < 2000; ++rule) chain += fmt::format("[r{}] -> [r{}]\n", rule, rule + 1);
  EXPECT_THAT(fault_in(grammar(doubling + "[r60] -> a")), HasSubstr("over the limit of 4,000 letters"));
  EXPECT_THAT(fault_in(grammar(chain + "[r2000] -> a")), HasSubstr("more than 500 deep"));
  std::string nested = "[name] -> ";
  for (int depth = 0; depth < 50'000; ++depth) nested += "[x = ";
  EXPECT_THAT(fault_in(grammar(nested)), HasSubstr("more than 20 deep"));
}

TEST(Grammar, FaultsSayWhereAndWhatToDo) {
  EXPECT_EQ(fault_in(grammar("[name] -> é[endnig]\n[ending] -> a")),
            "test:1:13: there is no rule [endnig]. Did you mean [ending]?");
  EXPECT_THAT(fault_in(grammar("[name] -> [c]\n[C] -> a")), HasSubstr("Did you mean [C]?"));
  EXPECT_THAT(fault_in(grammar("[name] -> [name.captalize] | a")), HasSubstr("Did you mean .capitalize?"));
  EXPECT_THAT(fault_in(grammar("[name] -> a\n[b] -> x[y")), StartsWith("test:2:9: this [ is never closed"));
  EXPECT_THAT(fault_in(grammar("[name] -> a^lots")), StartsWith("test:1:12: a weight"));
  EXPECT_THAT(fault_in(grammar("[name] -> a |\nb | c")), HasSubstr("start the line with |"));
  EXPECT_THAT(fault_in(grammar("[name] -> a^0")), HasSubstr("no option with a weight above 0"));
  EXPECT_THAT(fault_in(grammar("// nothing")), HasSubstr("no rules yet"));
}

TEST(Grammar, FaultsThatTheStartNeverReachesAreOnlyPointedOut) {
  const StyleSpec spec = grammar("[name] -> a\n[spare] -> [missing]");
  EXPECT_THAT(all_names(spec), ElementsAre("A"));
  Names messages;
  for (const auto checked = Compiler().grammar(spec); const Problem& problem : checked->problems)
    messages.push_back(problem.message);
  EXPECT_THAT(messages, ElementsAre("there is no rule [missing].", "[spare] is not used by [name]."));
}

TEST(Grammar, AnyTextGivesNamesOrAnErrorAndEscapedTextStaysText) {
  const Names pieces{"[", "]", "[a]", "[b]", "|", "^", "2",        "\\",  "/",   " ", ".", ".s",
                     "=", "$", "-",   "@",   "x", "é", "\n[b] ->", "\n|", "...", "(", ")"};
  Random random("noise");
  int accepted = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    std::string text;
    for (uint32_t count = random.below(9); count > 0; --count)
      text += pieces[random.below(static_cast<uint32_t>(pieces.size()))];
    if (!Compiler().grammar(grammar("[a] -> " + text))->first_error()) ++accepted;
    if (trial % 5 != 0 || tidy(text).empty()) continue;
    const std::string rules = "[name] -> <[" + escape_name(text) + "]>\n" + write_rule(text, Names{escape_text(text)});
    EXPECT_THAT(names_of(rules), ElementsAre(tidy("<" + text + ">"))) << rules;
  }
  EXPECT_GT(accepted, 150);
}

Project world() {
  Project project = small_world();
  project.lists.push_back({"St. Titles", "", Entries({{"the Red", 3}, {"of Ely", 1}})});
  project.styles.push_back({"Few", {{"Elven"}}, MarkovSettings{}, {.max_length = 5, .starts = "ae"}});
  return project;
}

TEST(Imports, HoldJustTheStylesNamesWithTheirOdds) {
  const Project project = world();
  for (const auto* style : {"Few", "Norse women", "Dwarf clans"}) {
    EXPECT_EQ(count_of(grammar(fmt::format("[name] -> [@{}]", style), {.screen = false}, project)),
              count_of(spec_of(project, style_named(project, style))));
  }
  expect_odds({{"The Red!", 3}, {"Of Ely!", 1}},
              draw(grammar("[name] -> [@St. Titles.capitalize]!", {}, project), 4000, Repeats::Allowed));

  Odds direct;
  Odds imported;
  for (const auto& name : draw(spec_of(project, style_named(project, "Elves")), 20'000, Repeats::Allowed))
    ++direct[name];
  for (const auto& name : draw(grammar("[name] -> [@Elves]", {}, project), 20'000, Repeats::Allowed)) ++imported[name];
  for (const auto& [name, times] : direct) EXPECT_NEAR(imported[name], times, 7 * std::sqrt(times) + 8) << name;
}

TEST(Imports, RulesReachIntoEveryMethod) {
  const Names names = draw(grammar("[name] -> [@Norse women] [@Dwarf clans] [@St. Titles]",
                                   {.starts = "yr", .ends = "ely", .contains = "wyrm"}, world()),
                           30);
  ASSERT_EQ(names.size(), 30U);
  EXPECT_THAT(names, Each(::testing::MatchesRegex("Yr.* Wyrm.* of Ely")));
}

TEST(Imports, ACircleShowsItsPathAndAMissingStyleIsGuessed) {
  Project project = world();
  project.styles.push_back({"A", {}, GrammarSettings{std::string("[n] -> [@B]")}});
  project.styles.push_back({"B", {}, GrammarSettings{std::string("[n] -> x | [@test]")}});
  EXPECT_THAT(fault_in(grammar("[n] -> [@A]", {}, project)), HasSubstr("test → A → B → test"));
  EXPECT_THAT(fault_in(grammar("[n] -> [@Norse woman]", {}, project)), HasSubstr("Did you mean \"Norse women\"?"));
}

TEST(Imports, RenamingKeepsReferencesWhole) {
  Project project = world();
  project.styles.insert(
      project.styles.begin(),
      {"Mix",
       {},
       GrammarSettings{std::string("[n] -> [@few.uppercase] [@St. Titles] // [@Few]\n[m] -> [@Few] [oops")}});
  const auto text = [&] { return *std::get<GrammarSettings>(project.styles[0].method).text; };
  rename(project, Kind::Style, project.styles.size() - 1, "St. Titles");
  EXPECT_EQ(text(), "[n] -> [@St\\. Titles.uppercase] [@list:St\\. Titles] // [@Few]\n[m] -> [@St\\. Titles] [oops");
  rename(project, Kind::List, project.lists.size() - 1, "a]|b");
  EXPECT_THAT(text(), HasSubstr("[@list:a\\]\\|b]"));
}

TEST(Imports, AreCompiledOnceWhileTheGrammarIsTyped) {
  Compiler compiler;
  const Project project = world();
  const auto first = compiler.grammar(grammar("[n] -> [@Norse heroes]", {}, project));
  EXPECT_EQ(compiler.grammar(grammar("[n] -> [@Norse heroes]x", {}, project))->imports, first->imports);
}

TEST(Insight, ShowsWhichRuleMadeEachPart) {
  const auto parts = [](const StyleSpec& spec) {
    Compiler compiler;
    const auto checked = compiler.grammar(spec);
    const auto pool = compiler.pool(spec);
    const Anatomy anatomy = dissect(*checked, pool, Random("1"), 0).value();
    EXPECT_EQ(anatomy.text, draw(spec, 1).at(0));
    Names shown;
    for (const auto& piece : anatomy.pieces)
      shown.push_back(fmt::format("{}={}", piece.maker, anatomy.text.substr(piece.begin, piece.end - piece.begin)));
    return shown;
  };
  EXPECT_THAT(parts(grammar(kSurnames, {.starts = "darman"})),
              ElementsAre("name=Darman", "C=D", "V=a", "C=r", "ending=man"));
  EXPECT_THAT(parts(grammar("[n] -> [n]la | o", {.min_length = 3, .max_length = 3})), ElementsAre("n=Ola", "n=O"));
  EXPECT_THAT(parts(grammar("[n] -> [@Elves] [b.a]\n[b] -> owl", {.starts = "elariel_"}, world())),
              ElementsAre("n=Elariel an owl", "Elves=Elariel", "b=an owl"));
  EXPECT_THAT(parts(grammar("[n] -> [$e]-[$e]\n[e] -> [@Elves]", {}, world())), ::testing::SizeIs(4));
}

TEST(Insight, CountsAndSamplesEachRule) {
  const auto checked = Compiler().grammar(grammar("[name] -> [end][end]\n[end] -> ith | on |\n[bad] -> [none]"));
  const RuleSample sample = sample_rule(checked, *checked->syntax.find("end"), 5);
  EXPECT_EQ(sample.count->plain(), "3");
  EXPECT_THAT(sample.texts, UnorderedElementsAre("ith", "on"));
  EXPECT_FALSE(sample_rule(checked, *checked->syntax.find("bad"), 5).count);
}

}  // namespace
}  // namespace onoma::testing
