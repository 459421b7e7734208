#include <array>
#include <regex>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/evolve/grid_laws.h"
#include "onoma/phonetics/ipa.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

std::string after(const std::string& laws, const Sounds& sounds, Medium medium) {
  TracedWord word = traced(sounds);
  for (const Era& era : read_faultless_laws({"laws", laws}, medium)) {
    for (const SoundLaw& law : era.laws) apply_law(law, word);
  }
  std::string text = ipa_of(sounds_of(word));
  std::erase(text, ' ');
  return text;
}

std::string after(const std::string& laws, const char* ipa) { return after(laws, read_ipa(ipa), Medium::Speech); }

TEST(SoundLaws, ApplyInOrderAndEachEverywhereAtOnce) {
  const std::string laws =
      "V = a e i o u  // a class\r\nera Late speech\nm > ∅ / V _ #\np t k > b d g / V _ V\nera Our day\n∅ > e / # _ s "
      "t";
  EXPECT_EQ(after(laws, "statum"), "estadu");
  EXPECT_EQ(after(laws, "apatakam"), "abadaɡa");
  EXPECT_EQ(after("a > b / a _", "aaaa"), "abbb");
  EXPECT_EQ(after("p b > b p", "pab"), "bap");
  EXPECT_EQ(after("p > b\nb > v", "pab"), "vav");
  EXPECT_EQ(after("∅ > a / C _ C", "strt"), "satarat");
  EXPECT_EQ(after("V > 0", "ai"), "ai");
}

TEST(SoundLaws, HoweverTheyAreTyped) {
  for (const char* law :
       {"m > ∅ / V _ #", "m -> 0 / V_#", "m→/vowel _#", "nasals > / {a, e} __ #", "N = m, n\nN>∅/[a e](C)_#"})
    EXPECT_EQ(after(law, "mamam"), "mama") << law;
  EXPECT_EQ(after("P = p t k\nB = b d g\nP > B / _ V", "pakit"), "baɡit");
  EXPECT_EQ(after("voiced > voiceless / _ #", "bad"), "bat");
  EXPECT_EQ(after("k kt > x t", "aktak"), "atax");
  EXPECT_EQ(after("t > d", "tʃat"), "tʃad");
  EXPECT_EQ(after("unstressed > ə\no > u / _ l\nstressed > i", "baˈtola"), "bətilə");
  EXPECT_EQ(after("и > ы / C _ #\ng > h", letters_as_sounds("ИриGи"), Medium::Letters), "ириhы");
}

TEST(SoundLaws, AgreeWithARegularExpression) {
  Random random("laws");
  for (int trial = 0; trial < 200; ++trial) {
    const auto side = [&] { return std::array<std::string, 6>{"", "#", "V", "t", "aC", "(s)V"}[random.below(6)]; };
    const std::string left = side();
    const std::string right = side();
    const auto regex_of = [](std::string text) {
      for (const auto& [from, to] : {std::pair("V", "[ai]"), {"C", "[ts]"}, {"\\)", ")?"}})
        text = std::regex_replace(text, std::regex(from), to);
      return text;
    };
    const std::regex before(".*" + regex_of(left));
    const std::regex behind(regex_of(right) + ".*");
    const std::string word = random_word(random, "aits", 6);
    std::string expected = word;
    for (size_t at = 0; at < word.size(); ++at) {
      if (word[at] == 't' && std::regex_match("#" + word.substr(0, at), before) &&
          std::regex_match(word.substr(at + 1) + "#", behind))
        expected[at] = 'd';
    }
    ASSERT_EQ(after(fmt::format("t > d / {} _ {}", left, right), letters_as_sounds(word), Medium::Letters), expected)
        << left << "_" << right;
  }
}

TEST(SoundLaws, FaultsSayWhereAndSpareTheOtherLines) {
  const auto fault = [](const char* laws) { return error_of([&] { after(laws, "a"); }); };
  EXPECT_THAT(fault("a > e\np t k > b d"), StartsWith("laws:2:9: lists map in step"));
  EXPECT_THAT(fault("a > e / _ N"), StartsWith("laws:1:11: there is no class called N"));
  EXPECT_THAT(fault("a > e / _ vowl"), HasSubstr("Did you mean vowel?"));
  EXPECT_THAT(fault("a > e / V V"), HasSubstr("put _"));
  EXPECT_THAT(fault("a > e V _ V"), HasSubstr("put /"));
  EXPECT_THAT(fault("a > e / _ _ {t"), HasSubstr("no } to close"));
  EXPECT_THAT(fault("a > $"), StartsWith("laws:1:5:"));
  EXPECT_THAT(fault("∅ > e"), HasSubstr("say where"));
  EXPECT_THAT(fault("a e"), HasSubstr("should be a law"));
  EXPECT_EQ(read_laws("a >> e\no > u", Medium::Speech).eras.at(0).laws.size(), 1U);
  std::string doubling;
  for (int law = 0; law < 40; ++law) doubling += "a > aa\n";
  EXPECT_THAT(fault(doubling.c_str()), HasSubstr("makes a word of over"));
}

TEST(SoundLaws, AreToldInPlainWords) {
  const auto words = [](const char* law) { return read_laws(law, Medium::Speech).eras.at(0).laws.at(0).in_words(); };
  EXPECT_EQ(words("p t k > b d g / V _ V"), "p, t and k become b, d and g between vowels");
  EXPECT_EQ(words("m > ∅ / V _ #"), "m is lost at the end of a word, after a vowel");
  EXPECT_EQ(words("∅ > e / # _ s {p t}"), "e is added at the start of a word, before s + p or t");
  EXPECT_EQ(words("o > u"), "o becomes u everywhere");
}

TEST(GridLaws, APresetsChainMovesAtOnce) {
  EXPECT_EQ(after(write_laws({era_of(sound_changes()[1])}), "bapad"), "pafat");
  for (const SoundChange& preset : sound_changes()) {
    size_t shifts = 0;
    const auto eras = read_faultless_laws({"preset", write_laws({era_of(preset)})}, Medium::Speech);
    for (const SoundLaw& law : eras.at(0).laws) shifts += law.shifts.size();
    EXPECT_EQ(shifts, preset.rules.size()) << preset.name;
  }
}

TEST(GridLaws, PaintCountsWithTheMirrorOnOrOff) {
  Grid grid;
  EXPECT_THAT(era_of(grid).laws, IsEmpty());
  grid.cells = Grid::Cells{{{"t", "d"}, 800'000},  {{"d", "t"}, 800'000},  {{"z", "s"}, 900'000},
                           {{"h", "#∅"}, 300'000}, {{"#∅", "h"}, 300'000}, {{"a", "u"}, -900'000}};
  grid.rules = std::vector<ContextRule>{{"k, p", "f", "", "vowel, #"}};
  EXPECT_EQ(after(write_laws({era_of(grid)}), "hatazahak"), "adasahaf");
}

}  // namespace
}  // namespace onoma::testing
