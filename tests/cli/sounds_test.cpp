#include "tests/cli/fixture.h"

namespace onoma::testing {
namespace {

TEST_F(Cli, SaysNamesAndCountsTheirSyllables) {
  const auto said = nlohmann::json::parse(run("say Hastan --language plain --format json").out).at(0);
  EXPECT_EQ(said.at("ipa"), "ˈhæstæn");
  EXPECT_EQ(said.at("respelling"), "HAS-tan");
  EXPECT_EQ(run("say --respelled ish-ee-REH --language italian").out, "ish-ee-REH\tish-ee-REH\t/ɪʃiˈre/\n");
  const Result unread = run("say R2 Bo --language plain");
  EXPECT_EQ(unread.status, 1);
  EXPECT_THAT(unread.err, HasSubstr("\"R2\" cannot be read"));
  EXPECT_THAT(unread.out, HasSubstr("BOH"));

  EXPECT_EQ(run("count --list rope.txt --syllables 1 --said-as english").out, "2\n");
  EXPECT_EQ(run("count --list rope.txt --syllables 2: --said-as italian").out, "3\n");
  EXPECT_EQ(run("count --list rope.txt --syllables 3:2").status, 2);
}

TEST_F(Cli, AlignsNamesAndFilesOfPairs) {
  EXPECT_EQ(run("align milind mlind --letters --grid flat --gap -1").out,
            "m i l i n d\n| _ | | | |\nm   l i n d\nscore 4, similarity 0.727\n");
  const auto spelled = nlohmann::json::parse(run("align David \"/deɪvɪd/\" --format json").out);
  EXPECT_EQ(
      spelled,
      nlohmann::json::parse(
          R"({"score": 5, "similarity": 1, "columns": [["d","d"], ["eɪ","eɪ"], ["v","v"], ["ɪ","ɪ"], ["d","d"]]})"));

  scratch.write("pairs.tsv", "@ n ..\th @ n ..\r\n\r\nZ\tz\r\n");
  scratch.write("grid.csv", ";ʒ;z\nʒ;1;0,9\nz;0,1;1");
  const auto pairs = nlohmann::json::parse(run("align --pairs pairs.tsv --ascii --grid grid.csv --format json").out);
  EXPECT_EQ(pairs.at(0)["columns"][0], nlohmann::json::parse(R"([null, "h"])"));
  EXPECT_EQ(pairs.at(1)["score"], 0.9);

  scratch.write("bad.tsv", "/a/\t/a/\n/a/\t/ə?/");
  EXPECT_THAT(run("align --pairs bad.tsv").err, StartsWith("bad.tsv:2:7: \"?\" (U+003F) is not an IPA symbol"));
  EXPECT_EQ(run("align a").status, 2);
  EXPECT_EQ(run("align a b --gap x").status, 2);
}

TEST_F(Cli, AlignProposesAndSavesCorrections) {
  const auto columns = [&](const std::string& more) {
    return nlohmann::json::parse(run("align /dænjəl/ /dæniːl/ --project p.onoma --format json" + more).out);
  };
  save_project({}, scratch.path("p.onoma"));
  const auto wanted = columns(" --runners-up 2")["runners_up"][1]["columns"];
  EXPECT_FALSE(columns(" --prefer 2").empty());
  EXPECT_NE(columns("")["columns"], wanted);
  columns(" --prefer 2 --apply");
  EXPECT_EQ(columns("")["columns"], wanted);
  columns(" --close 0.92 --apply");
  EXPECT_GE(columns("")["similarity"], 0.92);
  EXPECT_EQ(run("align /a/ /e/ --close 0.9 --apply --project p.onoma --grid flat").status, 2);
}

TEST_F(Cli, EvolvesAsFarAsItIsAskedTo) {
  const auto similarities = [&](const std::string& distance) {
    std::vector<double> found;
    const Result result = run("evolve David --language english -n 4 --seed 1 --format json --distance " + distance);
    for (const auto& name : nlohmann::json::parse(result.out)) found.push_back(name["similarity"].get<double>());
    EXPECT_EQ(found.size(), 4);
    return found;
  };
  EXPECT_THAT(similarities("0"), ::testing::Each(::testing::Ge(0.95)));
  EXPECT_THAT(similarities("1"), ::testing::Each(::testing::Le(0.7)));
}

TEST_F(Cli, EvolvesWithinTheBandAndSaysWhenItIsTooNarrow) {
  const Result result = run("evolve David --language english --similarity 0.8:0.9 -n 5 --seed 1 --format json");
  const auto names = nlohmann::json::parse(result.out);
  EXPECT_EQ(names.size(), 5);
  for (const auto& name : names) EXPECT_NEAR(name["similarity"].get<double>(), 0.85, 0.0501) << name;

  const Result none = run("evolve /ana/ --similarity 1:1");
  EXPECT_EQ(none.status, 3);
  EXPECT_THAT(none.err, HasSubstr("Widen the band"));
  for (const std::string option : {"--similarity 0.9:0.1", "--similarity x", "--mouthfeel nan", "--population 0",
                                   "--distance 2", "--distance 0 --similarity 0.5:1"}) {
    EXPECT_EQ(run("evolve /ana/ " + option).status, 2) << option;
  }
}

TEST_F(Cli, DriftsEraByEra) {
  const Result result = run("drift /pa/ --change grimm --eras 6 --seed 1");
  EXPECT_EQ(result.lines().size(), 7);
  EXPECT_THAT(result.out, HasSubstr("/f a/\tp → f"));
}

TEST_F(Cli, DriftsByWrittenLaws) {
  scratch.write("laws.txt",
                "\xEF\xBB\xBFV = a e i o u\r\nera Late speech\r\nm > 0 / V _ #\r\np t k > b d g / V _ V\r\nera Our "
                "day\r\n> e / # _ s t");
  const auto life = nlohmann::json::parse(run("drift \"Statum Novum\" --laws laws.txt --letters --format json").out);
  EXPECT_EQ(life.at(1)["era"], "Late speech");
  EXPECT_EQ(life.at(2)["name"], "Estadu Novu");
  EXPECT_THAT(run("drift /statum/ --laws laws.txt --language plain --format csv").out,
              HasSubstr("Statum,Stadu,Estadu"));

  run("drift --list people.csv --language plain --seed 1 --explain -o invented.txt");
  EXPECT_EQ(run("drift --list people.csv --language plain --laws invented.txt").out,
            run("drift --list people.csv --language plain --seed 1").out);
  scratch.write("bad.txt", "a > e\na > e / V");
  EXPECT_THAT(run("drift Ann --laws bad.txt").err, StartsWith("bad.txt:2:9: put _"));
  EXPECT_EQ(run("drift Ann --laws laws.txt --eras 2").status, 2);
}

}  // namespace
}  // namespace onoma::testing
