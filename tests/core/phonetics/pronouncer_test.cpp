#include "onoma/phonetics/pronouncer.h"

#include "onoma/base/strings.h"
#include "onoma/compile/pronounce.h"
#include "onoma/phonetics/espeak.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/phonetics/respelling.h"
#include "onoma/phonetics/speech.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

Pronunciation said(const std::string& name, const std::string& reader) { return pronounce({}, name, reader); }

const Project& starter() {
  static const Project project = starter_project();
  return project;
}

class WithEspeak : public ::testing::Test {
 protected:
  void SetUp() override {
    try {
      run_espeak({"--version"}, "");
    } catch (const EspeakMissing& missing) {
      GTEST_SKIP() << missing.what();
    }
  }
};

TEST(Stress, FollowsTheRule) {
  const auto stressed = [](const char* ipa, StressRule rule) {
    Sounds word = read_ipa(ipa);
    place_stress(word, rule);
    return stressed_ipa(word);
  };
  EXPECT_EQ(stressed("katalina", StressRule::First), "ˈkatalina");
  EXPECT_EQ(stressed("katalina", StressRule::Last), "kataliˈna");
  EXPECT_EQ(stressed("katalina", StressRule::NextToLast), "kataˈlina");
  EXPECT_EQ(stressed("katalina", StressRule::ByWeight), "kaˈtalina");
  EXPECT_EQ(stressed("katalinda", StressRule::ByWeight), "kataˈlinda");
  EXPECT_EQ(stressed("baʃaːn", StressRule::ByWeight), "baˈʃaːn");
  EXPECT_EQ(stressed("əbrada", StressRule::First), "əˈbrada");
  EXPECT_EQ(stressed("kaˈta", StressRule::First), "kaˈta");
}

TEST(Stress, IpaReadsBackAsTheSameSounds) {
  const Sounds stock = read_ipa("a ɪ aɪ e ə eə ai t s ts ʃ tʃ tɕ dʒʱ k͡p r̩ iː");
  Random random("1");
  for (int round = 0; round < 300; ++round) {
    Sounds word(1 + random.below(6));
    for (Sound& sound : word) sound = stock[random.below(static_cast<uint32_t>(stock.size()))];
    place_stress(word, static_cast<StressRule>(round % 4));
    EXPECT_EQ(spaced_stressed_ipa(read_ipa(stressed_ipa(word))), spaced_stressed_ipa(word));
    EXPECT_EQ(stressed_ipa(read_ipa(spaced_stressed_ipa(word) + " .")), stressed_ipa(word));
  }
}

TEST(Pronouncer, KeepsWordsAndTypedStress) {
  Phonetics phonetics;
  phonetics.pronunciations = std::map<std::string, std::string>{{"Jane", "dʒaˈne"}, {"Al Bo", "ˈæ l _ ˈb oʊ"}};
  EXPECT_EQ(pronounce(phonetics, "Mira Jane", "Italian").ipa, "ˈmira dʒaˈne");
  EXPECT_EQ(respell(pronounce(phonetics, "Al Bo", "English")), "AL BOH");
  EXPECT_EQ(ipa_of(said("/ˈmeəri ˈdʒeɪn/", "Plain").sounds_with_breaks()), "m eə r i _ dʒ eɪ n");
  EXPECT_THAT(said("Hastan", "Plain").syllables(), ElementsAre("ˈhæs", "tæn"));
}

TEST(Pronouncer, TransliteratesWhatNoTableReadsOrSaysThatItCannot) {
  const auto by_table = [](const std::string& name, const std::string& reader) {
    return pronounce({}, {&name, 1}, reader, Voices::Unused).front();
  };
  EXPECT_EQ(by_table("王小明", "en-gb").ipa, "waŋɕjaʊˈmiŋ");
  EXPECT_EQ(by_table("さくら", "Plain").ipa, "ˈsakura");
  EXPECT_EQ(by_table("Борис", "English").ipa, "ˈboris");
  EXPECT_EQ(by_table("Ifẹ", "en-gb").ipa, "ˈifɛ");
  for (const char* name : {"ᚠᚢᚦ", "東京", "R2", "?"}) {
    EXPECT_THAT(by_table(name, "Japanese").problem, HasSubstr(name));
    EXPECT_THAT(by_table(name, "Japanese").words, IsEmpty());
  }
}

TEST_F(WithEspeak, NoNameIsSpelledOut) {
  EXPECT_THAT(espeak_read(Names{"Ifẹ", "Hrolf", "Xi", "Ng", "Njal", "王"}, "en-gb"), Each(IsEmpty()));
  EXPECT_EQ(said("Ifẹ", "en-gb").ipa, "ˈifɛ");
  for (const char* name : {"Hrolf", "Xi", "Vi", "Ng", "Njal"}) {
    for (const char* voice : {"en-gb", "de", "fr", "cy"})
      EXPECT_EQ(said(name, voice).syllables().size(), 1U) << name << voice;
  }
  EXPECT_EQ(said("Henry VIII", "en-gb").ipa, "ˈhenriː ˈeɪt");
  EXPECT_EQ(said("Борис", "en-gb").reader, "ru");
}

TEST_F(WithEspeak, NoVowelIsLostAndNoToneBecomesOne) {
  EXPECT_THAT(said("Kurt", "de").ipa, StartsWith("ˈkʊ"));
  EXPECT_THAT(said("Bắc", "vi").ipa, Not(HasSubstr("ɜ")));
  EXPECT_THAT(said("wang2", "cmn-latn-pinyin").ipa, Not(HasSubstr("ɜ")));
}

/// What espeak-ng says that it would speak.
std::string spoken(const Sounds& sounds) {
  const Utterance utterance = utterance_of(sounds);
  return std::string(trim(run_espeak({"-q", "--ipa", "-v", utterance.voice}, utterance.phonemes + "\n").out));
}

/// Without what is only a difference of notation.
std::string comparable(std::string ipa) {
  for (const auto& [theirs, ours] : std::vector<std::pair<std::string, std::string>>{
           {"əʊ", "oʊ"}, {"iə", "ɪə"}, {"æ", "a"}, {"ʱ", "h"}, {"ʰ", "h"}, {"ˈ", ""}, {"ˌ", ""}, {" ", ""}}) {
    for (size_t at = ipa.find(theirs); at != std::string::npos; at = ipa.find(theirs))
      ipa.replace(at, theirs.size(), ours);
  }
  return ipa;
}

TEST_F(WithEspeak, EverySoundOfTheStartersTablesIsSpokenAsItself) {
  std::vector<Spelling> tables = starter().phonetics.spellings;
  for (const char* name : {"English", "Plain"}) tables.push_back(Phonetics().spelling_for(name));
  std::set<std::string> symbols;
  for (const Spelling& table : tables) {
    for (const SpellingRow& row : *table.rows) {
      for (const Sound& sound : read_ipa(row.sounds + " .")) symbols.insert(sound.symbol);
    }
  }
  ASSERT_GT(symbols.size(), 70U);
  for (const std::string& symbol : symbols) {
    const std::string word = is_nucleus(read_sound(symbol)) ? "ˈm " + symbol + " m" : "ˈm a " + symbol + " a";
    EXPECT_EQ(comparable(spoken(read_ipa(word))), comparable(word));
  }
}

TEST_F(WithEspeak, SpeechKeepsStressAndWords) {
  EXPECT_EQ(spoken(read_ipa("kiˈsako")), "kisˈako");
  EXPECT_EQ(spoken(read_ipa("baˈʃaːn _ ˈtɑː.ə")), "baʃˈaːn tˈɑːə");
  const std::string one = record(read_ipa("ˈana"));
  EXPECT_THAT(one, StartsWith("RIFF"));
  EXPECT_EQ(static_cast<unsigned char>(one[4]), (one.size() - 8) % 256);
  EXPECT_GT(record_in_turn(std::vector(2, read_ipa("ˈana"))).size(), 2 * one.size());
}

TEST(Pronouncer, APartIsSaidAsItsOwnStyleSaysIt) {
  const Project project{
      .lists = {{.name = "Men", .entries = entries_of({"Grim", "Ketil", "Sigmund"})},
                {.name = "Ports", .entries = entries_of({"Cecina", "Lucca", "Vecchiano"})}},
      .styles = {
          {.name = "North", .source = {{"Men"}}, .said_as = "International"},
          {.name = "South", .source = {{"Ports"}}, .said_as = "Italian"},
          {.name = "Heroes",
           .method = GrammarSettings{.text = std::string("[name] -> [@North] [@North]sson the [a][b] of [@South]\n"
                                                         "[a] -> white\n[b] -> face")},
           .said_as = "English"}}};
  const KeptName hero{.name = "Grimund Ketilsson the Whiteface of Cecchiano", .style = "Heroes"};
  const auto ipa = [](const char* name, const char* table) { return said(name, table).ipa; };
  EXPECT_EQ(pronounce(project, {&hero, 1}).front().ipa, ipa("Grimund Ketilsson", "International") + " " +
                                                            ipa("the Whiteface of", "English") + " " +
                                                            ipa("Cecchiano", "Italian"));
}

TEST(Respelling, IsWrittenForAReaderOfEnglish) {
  EXPECT_EQ(respell(said("/ɪʃiˈre/", "Plain")), "ish-ee-REH");
  EXPECT_EQ(respell(said("David", "English")), "DAY-vid");
  EXPECT_EQ(respell(said("Giovanni", "Italian")), "joh-VAH-nee");
  EXPECT_EQ(respell(said("/ˈpɒthɪl/", "English")), "POT-hil");
  EXPECT_EQ(respell(said("/ˈbæth/", "English")), "BAT.H");
}

TEST(Respelling, IsReadInTheAccentOfTheName) {
  EXPECT_EQ(read_respelling("ish-ee-REH", said("Ishireh", "Japanese")), "ɪʃiˈre");
  EXPECT_EQ(read_respelling("Ish–ee–REH  MY-luh", {}), "ɪʃiːˈre ˈmaɪlə");
  EXPECT_THAT(error_of([] { read_respelling("ish-3", {}); }), HasSubstr("\"3\""));
}

TEST(Respelling, ReadsBackForTheStartersNames) {
  size_t names = 0;
  size_t same = 0;
  for (const Style& style : starter().styles) {
    if (style.source.size() != 1 || style.said_as.empty()) continue;
    const Entries& entries = find_named(starter().lists, style.source[0].list)->entries;
    Names sample;
    for (size_t row = names % 9; row < entries.size(); row += 9) sample.push_back(entries[row].name);
    for (const Pronunciation& name : pronounce(starter(), style, sample)) {
      ++names;
      same += !name.ipa.empty() && read_respelling(respell(name), name) == name.ipa ? 1 : 0;
    }
  }
  ASSERT_GT(names, 300U);
  EXPECT_GE(same, names * 95 / 100);
}

TEST(Spelling, BuiltInTablesReadTheirLanguages) {
  EXPECT_EQ(said("Francesca Chiara", "Italian").ipa, "franˈtʃeska ˈkjara");
  EXPECT_EQ(said("Guillermo Cortázar Aguilar", "Spanish").ipa, "ɡiˈjeɾmo koɾˈtasaɾ aɡiˈlaɾ");
  EXPECT_EQ(said("Wolfgang Steiner", "German").ipa, "ˈvɔlfɡaŋ ˈʃtaɪnər");
  EXPECT_EQ(said("Llywelyn Dafydd", "Welsh").ipa, "ɬəˈwɛlɪn ˈdavɪð");
  EXPECT_EQ(said("Ryōko", "Japanese").ipa, "ˈrjoːko");
  EXPECT_EQ(said("Zhōu Xùn", "Chinese").ipa, "ˈdʒoʊ ˈɕyn");
}

}  // namespace
}  // namespace onoma::testing
