#include "onoma/sets/letter_loss.h"
#include "onoma/sets/retyped.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

TEST(Retyped, AValueInASpreadsheetsOwnFormIsNoEdit) {
  const std::vector<Names> forms{
      {"007", "7", "7.00", "7,0"},
      {"+47", "47"},
      {"1,000", "1000", "1"},
      {"(5)", "-5"},
      {"1.50", "1.5", "1,5"},
      {"1E5", "1.00E+05", "100000"},
      {"123456789012", "1.23457E+11", "1,23457E+11"},
      {"12345678901234567", "12345678901234500"},
      {"3.14159265358979", "3.141592654"},
      {"50%", "50.00%", "50,00 %", "0.5"},
      {"$5", "$5.00", "5"},
      {"1 1/2", "1.5"},
      {"3/4", "4-Mar", "03/04/27", "03. Apr", "03-avr", "2027-03-04", "3月4日", "03월 04일", "03.апр", "46450", "0.75"},
      {"May 5", "5-May", "05/05/27", "05. Mai", "May-05", "5/5/2027"},
      {"SEPT2", "2-Sep"},
      {"Mon 5 May", "05/05/27"},
      {"1.2.03", "Feb 03"},
      {"1/2/2020 5:00", "02/01/2020 05:00:00"},
      {"March 2020", "Mar-20", "03/01/20"},
      {"1.5", "01. Mai", "01.05.27"},
      {"2020-01-02", "1/2/2020", "02.01.20", "43832"},
      {"1:30", "01:30:00 AM", "01:30", "0.0625"},
      {"13:30", "01:30:00 PM"},
      {"5 pm", "5:00 PM", "17:00:00"},
      {"True", "TRUE", "WAHR", "VRAI", "ИСТИНА"},
      {"Falso", "FALSO"},
      {"-Al", "#NAME?", "Err:509"}};
  for (const Names& own : forms) {
    for (const std::string& form : std::span(own).subspan(1))
      EXPECT_TRUE(was_retyped(own[0], form)) << own[0] << " to " << form;
  }
}

TEST(Retyped, AnotherValueOrAPersonsFormIsAnEdit) {
  for (const auto& [exported, returned] : Pairs{{"007", "8"},
                                                {"007", "07"},
                                                {"7", "007"},
                                                {"007", "Bond"},
                                                {"1.25", "1.3"},
                                                {"1.5", "1.05"},
                                                {"1.5", "15"},
                                                {"50%", "50"},
                                                {"3/4", "4/3"},
                                                {"3/4", "5-Mar"},
                                                {"May 5", "6-May"},
                                                {"May 5", "05/06/27"},
                                                {"Jun 5", "June 5"},
                                                {"Mon 5 May", "Tue 5 May"},
                                                {"3 May 2020", "3 May"},
                                                {"May", "MAY"},
                                                {"May", "5"},
                                                {"1:30", "1:30 PM"},
                                                {"True", "FALSE"},
                                                {"TRUE", "True"},
                                                {"Vero", "Sand"},
                                                {"R2", "2"},
                                                {"Al", "#NAME?"},
                                                {"2020-01-02", "2020-02-01"},
                                                {"123456789012", "123456789013"}})
    EXPECT_FALSE(was_retyped(exported, returned)) << exported << " to " << returned;
}

/// What each returned cell of one sheet is taken to mean.
Names meant(const Pairs& cells) {
  std::vector<LetterLoss::Trip> trips;
  for (const auto& [exported, returned] : cells) trips.push_back({exported, returned});
  LetterLoss loss(trips);
  Names names;
  for (const auto& [exported, returned] : cells) names.push_back(loss.undo(exported, returned));
  return names;
}

TEST(LetterLoss, IsUndoneWhateverTheCodePage) {
  for (const Pairs& sheet :
       {Pairs{{"Łukasz", "?ukasz"}, {"王小明", "???"}, {"𠮷田", "???"}, {"Işık", "I__k"}, {"José", "José"}},
        Pairs{{"Łódź", "Lódz"}, {"/ˈɡaːto/", "/'ga:to/"}, {"Đạt", "Ð?t"}, {"ʻEwa", "`Ewa"}, {"Σοφία", "S?f?a"}},
        Pairs{{"Иван", "Иван"}, {"Zoë", "Zoe"}, {"Ærik", "Arik"}},
        Pairs{{"Strauß", "Strauss"}, {"it’s — so…", "it's - so..."}},
        Pairs{{"Zoë", "ZoÃ«"}, {"/uːe/", "/uË\uF190e/"}, {"Łukasz", "Åukasz"}, {"Иван", "РРІР°РЅ"}}}) {
    Names exported;
    for (const auto& cell : sheet) exported.push_back(cell.first);
    EXPECT_EQ(meant(sheet), exported);
  }
}

TEST(LetterLoss, AnAccentDroppedInASheetThatCouldHoldItIsAnEdit) {
  EXPECT_THAT(meant({{"Łukasz", "Lukasz"}, {"/mɪkoʊ/", "/mɪkoʊ/"}}), ElementsAre("Lukasz", "/mɪkoʊ/"));
  EXPECT_THAT(meant({{"Zoë", "Zoe"}, {"José", "José"}, {"Łukasz", "Lukasz"}}), ElementsAre("Zoe", "José", "Łukasz"));
}

TEST(LetterLoss, AnEditToADamagedCellKeepsTheLettersThatItDidNotTouch) {
  EXPECT_THAT(meant({{"Łukasz", "?ukasz Nowak"},
                     {"Łukasz", "?ukas"},
                     {"Łukasz", "Bukasz"},
                     {"Иван", "Ivan"},
                     {"Łukasz", "?aneta"},
                     {"from Łódź", "is it ?ód? or not?"}}),
              ElementsAre("Łukasz Nowak", "Łukas", "Bukasz", "Ivan", "?aneta", "is it Łódź or not?"));
}

}  // namespace
}  // namespace onoma::testing
