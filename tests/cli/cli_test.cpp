#include <cstdlib>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "onoma/base/strings.h"
#include "onoma/project/file/project_file.h"
#include "tests/scratch.h"
#include "tests/small_world.h"

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace onoma::testing {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using ::testing::UnorderedElementsAre;

struct Result {
  int status;
  std::string out;
  std::string err;

  std::vector<std::string> lines() const {
    const auto pieces = split(out, "\n");
    return {pieces.begin(), pieces.end()};
  }
};

class Cli : public ::testing::Test {
 protected:
  Cli() {
    scratch.write("rope.txt", "rope\nroad\npeon\n");
    scratch.write("people.csv", "Name;Sex;Count\r\nZoë;F;1,5\r\nMac Aodh;M;2\r\nMacha;F;1\r\n");
    save_project(small_world(), scratch.path("small.onoma"));
  }

  /// Runs the real program in the scratch folder.
  Result run(const std::string& arguments) const {
    const std::string command =
        "cd \"" + scratch.path() + "\" && \"" ONOMA_PROGRAM "\" " + arguments + " >stdout 2>stderr";
    int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor): the arguments are the tests' own
#ifndef _WIN32
    status = WEXITSTATUS(status);
#endif
    return {status, scratch.read("stdout"), scratch.read("stderr")};
  }

  Scratch scratch;
};

TEST_F(Cli, EveryStarterStyleGivesTwentyDistinctNames) {
  const auto styles = run("styles").lines();
  ASSERT_EQ(styles.size(), starter_project().styles.size());
  for (const auto& style : styles) {
    const Result result = run("generate --style \"" + style + "\"");
    const auto names = result.lines();
    EXPECT_EQ(std::set(names.begin(), names.end()).size(), 20U) << style;
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
  }
}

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

TEST_F(Cli, ASeedRepeatsAndNoSeedDoesNot) {
  EXPECT_THAT(run("generate --style elves --seed \"any text\" -n 40").out,
              StartsWith(run("generate --style Elves --seed \"any text\"").out));
  EXPECT_NE(run("generate --style Elves").out, run("generate --style Elves").out);
}

TEST_F(Cli, CountIsWhatGenerateCanReturn) {
  const std::string source = " --style Elves --starts ae --max 6";
  const std::string count(trim(run("count" + source).out));
  const Result all = run("generate -n " + count + source);
  EXPECT_EQ(all.status, 0);
  const Result more = run("generate -n " + std::to_string(std::stoi(count) + 1) + source);
  EXPECT_EQ(more.status, 3);
  EXPECT_EQ(std::to_string(more.lines().size()), count);
  EXPECT_THAT(more.err, HasSubstr("--max"));
  EXPECT_THAT(run("count --project small.onoma --style Elves --max 40").out, StartsWith("~"));
}

TEST_F(Cli, MarkovOptionsReachTheChain) {
  EXPECT_THAT(run("generate --markov rope.txt --step 2 --no-smoothing --min 4").lines(), ElementsAre("Ropeon"));
  EXPECT_EQ(run("count --markov rope.txt --step 2 --order 2 --no-smoothing --uniform --allow-source").out, "3\n");
  EXPECT_EQ(run("generate --markov rope.txt --no-smoothing --order 3 --min 30").status, 3);
  EXPECT_EQ(run("generate --markov rope.txt --no-smoothing --order 3 --min 30 --restart").status, 0);
}

TEST_F(Cli, ListsTagsAndRules) {
  EXPECT_THAT(run("generate --list people.csv --tag F -n 2").lines(), UnorderedElementsAre("Zoë", "Macha"));
  EXPECT_THAT(run("generate --list people.csv --starts \"mac \" --repeats -n 3").lines(),
              ElementsAre("Mac Aodh", "Mac Aodh", "Mac Aodh"));
  EXPECT_EQ(run("count --list people.csv --excludes z --excludes d").out, "1\n");
  EXPECT_EQ(run("count --list people.csv --mould CVV --match o").out, "1\n");
}

TEST_F(Cli, LearnsFromListsOfLikedAndDislikedNamesAndAvoidsReservedOnes) {
  scratch.write("g.grammar",
                "[n] -> [c][v][c][v][end]\n[c] -> b | d | l | m | s | t\n[v] -> a | e | i\n[end] -> ra | n | l");
  scratch.write("no.txt", "Tamara\nBelira\nDisera\nMetara\nSabira\nLidera\nTelara\nBimera\n");
  const auto in_ra = [](const Result& result) {
    return std::ranges::count_if(result.lines(), [](const std::string& name) { return name.ends_with("ra"); });
  };
  const std::string draw = "generate --grammar g.grammar --seed 1 -n 100";
  const Result taught = run(draw + " --disliked no.txt");
  EXPECT_EQ(taught.err, "Learned: fewer in -a.\n");
  EXPECT_LT(2 * in_ra(taught), in_ra(run(draw)));
  EXPECT_GT(in_ra(run(draw + " --liked no.txt")), in_ra(run(draw)));

  scratch.write("cast.txt", "Tamara\nTamarra\nSamara\nIngrid\nOdo\n");
  EXPECT_EQ(run("count --list cast.txt --disliked no.txt --not-starts o").out, "1\n");
  const Result free = run("generate --list cast.txt --reserved no.txt --not-ends id");
  EXPECT_EQ(free.out, "Odo\n");
  EXPECT_EQ(free.status, 3);
  EXPECT_THAT(free.err, HasSubstr("--reserved"));
}

TEST_F(Cli, GrammarsPatternsAndInventedLanguages) {
  scratch.write("g.txt", "[other] -> x\n[name] -> [@Bynames] | [other]");
  EXPECT_EQ(run("count --project small.onoma --grammar g.txt --even").out, "31\n");
  EXPECT_EQ(run("generate --grammar g.txt --rule other -n 1").out, "X\n");
  EXPECT_EQ(run("count --pattern \"v(nia|dor|)\"").out, "15\n");
  EXPECT_EQ(run("invent --seed 3 --sound harsh --length short -o new.grammar").status, 0);
  EXPECT_EQ(run("generate --grammar new.grammar --rule place").lines().size(), 20U);

  scratch.write("t.json", R"({"first": "#last#", "last": ["z"], "bad": "#none#"})");
  EXPECT_THAT(run("generate --grammar t.json").err, HasSubstr("--rule: first, last, bad."));
  EXPECT_EQ(run("generate --grammar t.json --rule first -n 1").out, "Z\n");
  const Result faulty = run("generate --grammar t.json --rule bad");
  EXPECT_EQ(faulty.status, 1);
  EXPECT_THAT(faulty.err, StartsWith("t.json:1:45: there is no rule [none]"));
  EXPECT_THAT(run("generate --list t.json").err, HasSubstr("Use --grammar"));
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

TEST_F(Cli, FormatsAndFiles) {
  const Result json = run("generate --list people.csv --tag m -n 2 --format json");
  EXPECT_EQ(json.status, 3);
  EXPECT_EQ(nlohmann::json::parse(json.out), nlohmann::json::parse(R"([{"name": "Mac Aodh"}])"));
  EXPECT_EQ(run("generate --list people.csv --tag m -n 1 --format csv -o out.csv").out, "");
  EXPECT_EQ(scratch.read("out.csv"), "\xEF\xBB\xBFname\r\nMac Aodh\r\n");
}

TEST_F(Cli, ScoreStartsWithTheFigure) {
  const Result result = run("score --markov rope.txt --no-smoothing --order 4 rope.txt");
  EXPECT_NEAR(std::stod(result.out), std::log(3) / 5, 1e-4);
}

TEST_F(Cli, AProjectsStyleGivesWhatTheStartersDoes) {
  EXPECT_EQ(run("new world.onoma").status, 0);
  EXPECT_THAT(run("new world.onoma").err, HasSubstr("already there"));
  EXPECT_EQ(run("generate --project world.onoma --style Orcs --seed 1").out, run("generate --style Orcs --seed 1").out);
  EXPECT_THAT(run("generate --style Towns --min 24").lines(), Each(::testing::SizeIs(::testing::Ge(24U))));
  EXPECT_THAT(run("compare Orcs elves").lines(), ElementsAre("0%\tOrcs\tElves", "0%\tElves\tOrcs"));
}

TEST_F(Cli, FillsChecksExportsAndImportsASet) {
  const std::string set = " --project small.onoma --set Cast";
  EXPECT_EQ(run("fill" + set).status, 1);
  EXPECT_EQ(run("fill" + set + " --style Elves").status, 2);
  EXPECT_EQ(run("fill" + set + " --style elves -n 30").status, 0);
  const std::string first = run("export" + set).out;
  EXPECT_EQ(run("fill" + set + " --style Elves -n 40").status, 0);
  EXPECT_THAT(run("export" + set).out, StartsWith(first));
  EXPECT_EQ(run("export" + set).lines().size(), 40U);
  EXPECT_EQ(run("check --project small.onoma").status, 0);

  scratch.write("edits.csv", "id\tname\n1\tKatrina\n2\tCatrina\n");
  EXPECT_EQ(run("import edits.csv" + set).lines().size(), 2U);
  EXPECT_THAT(run("check --project small.onoma").out, HasSubstr("Catrina may be confused with Katrina"));
  EXPECT_EQ(run("fill" + set + " --style Bynames -n 900").status, 3);
}

TEST_F(Cli, ASetKeepsItsLocaleAndRefusesAnothersSheet) {
  ASSERT_EQ(run("new p.onoma").status, 0);
  const std::string set = " --project p.onoma --set ";
  ASSERT_EQ(run("fill" + set + "A --style Elves -n 2 --seed 1 --locale fr").status, 0);
  ASSERT_EQ(run("fill" + set + "B --style Elves -n 2 --seed 1").status, 0);
  EXPECT_THAT(run("export" + set + "A --format unity").out, StartsWith("Key,Id,French(fr)"));
  EXPECT_THAT(run("export" + set + "A --format godot --locale pt-BR").out, StartsWith("keys,pt_BR"));
  EXPECT_THAT(run("generate --list rope.txt -n 1 --format godot --locale de").out, StartsWith("keys,de"));
  EXPECT_THAT(run("fill" + set + "A --locale French").err, HasSubstr("not a known locale"));

  ASSERT_EQ(run("export" + set + "A --format csv -o sheet.csv").status, 0);
  const Result refused = run("import sheet.csv" + set + "B");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("the sheet of \"A\", not of \"B\""));
}

TEST_F(Cli, ASetWithNothingToExportLeavesTheFileAsItWas) {
  Project project{.sets = {{.name = "Empty"}, {.name = "Unlocked", .next_id = 2, .locked_only = true}}};
  project.sets[1].names = SharedRows<KeptName>({{.id = 1, .name = "Ada", .state = Standing::Proposed}});
  scratch.write("p.onoma", write_project(project));
  scratch.write("names.json", "precious");
  for (const std::string set : {"Empty", "Unlocked"}) {
    const std::string command = "export --project p.onoma --format json --set " + set;
    const Result refused = run(command + " -o names.json");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("names to export"));
    EXPECT_EQ(scratch.read("names.json"), "precious");
    EXPECT_EQ(run(command).out, "[]\n");
  }
}

TEST_F(Cli, BadInputExitsWithOneAndLosesNothing) {
  scratch.write("latin.txt", "Ann\nZo\xEB\n");
  scratch.write("kept.txt", "precious");
  const Result undecodable = run("generate --list latin.txt -o kept.txt");
  EXPECT_THAT(undecodable.err, ::testing::AllOf(StartsWith("latin.txt:2:3:"), HasSubstr("--encoding")));
  EXPECT_EQ(scratch.read("kept.txt"), "precious");
  EXPECT_THAT(run("generate --list latin.txt --encoding windows-1252 -n 2").lines(),
              UnorderedElementsAre("Ann", "Zoë"));
  for (const auto* arguments :
       {"generate --list latin.txt", "count --list none.txt", "count --style Nobody", "styles --project rope.txt",
        "count --list people.csv --tag x", "count --list rope.txt --match \"(\"",
        "generate --list rope.txt -o no/such/file", "generate --list rope.txt -o rope.txt"}) {
    const Result result = run(arguments);
    EXPECT_EQ(result.status, 1) << arguments;
    EXPECT_TRUE(result.out.empty() && !result.err.empty()) << arguments;
  }
}

TEST_F(Cli, AnOutputFileIsLeftAloneIfNoNameFits) {
  scratch.write("kept.txt", "precious");
  for (const std::string command :
       {"generate --list rope.txt --min 9", "generate --list rope.txt --min 9 --format json",
        "evolve /ana/ --similarity 1:1 --generations 3"}) {
    EXPECT_EQ(run(command + " -o kept.txt").status, 3) << command;
    EXPECT_EQ(scratch.read("kept.txt"), "precious") << command;
  }
  EXPECT_EQ(run("generate --list rope.txt --starts p -o kept.txt").status, 3);
  EXPECT_EQ(scratch.read("kept.txt"), "peon\n");
}

TEST_F(Cli, NoOutputReplacesAProjectOrAnInput) {
  ASSERT_EQ(run("fill --project small.onoma --set Favourites --style Bynames -n 1").status, 0);
  const std::string project = scratch.read("small.onoma");
  scratch.write("backup.json", "\xEF\xBB\xBF" + project);
  for (const std::string command :
       {"generate --list rope.txt", "invent", "evolve /ana/", "export --project small.onoma --set Favourites"}) {
    for (const auto* file : {"small.onoma", "backup.json", "new.ONOMA"})
      EXPECT_THAT(run(command + " -o " + file).err, HasSubstr("Write ")) << command << " " << file;
  }
  EXPECT_EQ(scratch.read("small.onoma"), project);
  EXPECT_EQ(scratch.read("backup.json").substr(3), project);
  for (const std::string command : {"generate --markov rope.txt", "evolve /ana/ --like rope.txt"})
    EXPECT_THAT(run(command + " -o ./rope.txt").err, HasSubstr("the file being read")) << command;
}

#ifndef _WIN32
TEST_F(Cli, CommandsThatSaveAtOnceAllKeepTheirWork) {
  ASSERT_EQ(run("fill --project small.onoma --set Cast --style Bynames -n 1").status, 0);
  scratch.write("edits.csv", "id,name\n1,Katrina\n");
  std::filesystem::create_symlink("small.onoma", scratch.path("link.onoma"));
  std::string script;
  int sets = 0;
  for (const std::string& path : {std::string("small.onoma"), std::string("link.onoma"), scratch.path("./small.onoma")})
    script += "fill --project " + path + " --set S" + std::to_string(++sets) +
              " --style Bynames -n 2 2>stderr & " ONOMA_PROGRAM " ";
  run("--version >stdout; " ONOMA_PROGRAM " " + script +
      "import edits.csv --project small.onoma --set Cast >stdout; wait");

  const Project project = load_project(scratch.path("small.onoma"));
  for (const auto* set : {"S1", "S2", "S3"}) EXPECT_EQ(set_named(project, set).names.size(), 2U);
  EXPECT_EQ(set_named(project, "Cast").names[0].name, "Katrina");
  for (const auto& file : std::filesystem::directory_iterator(scratch.path()))
    EXPECT_THAT(to_text(file.path().filename()), ::testing::Not(::testing::ContainsRegex("^\\.|lock")));
}
#endif

TEST_F(Cli, MergesTwoFillsOfOneSetAndRefusesAConflict) {
  const std::string fill = " --set Favourites --seed 1 -n 3 --style ";
  for (const auto* copy : {"ours", "theirs"}) scratch.write(copy, scratch.read("small.onoma"));
  run("fill --project ours" + fill + "Bynames");
  run("fill --project theirs" + fill + "Elves");
  const Result merged = run("merge small.onoma ours theirs");
  EXPECT_EQ(merged.status, 0);
  EXPECT_THAT(merged.lines(), ::testing::AllOf(::testing::SizeIs(3), Each(HasSubstr("changes from"))));
  EXPECT_EQ(load_project(scratch.path("ours")).sets[0].names.size(), small_world().sets[0].names.size() + 6);

  run("fill --project theirs --set Favourites -n 4 --style Bynames");
  const std::string before = scratch.read("ours");
  const Result refused = run("merge small.onoma ours theirs");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr(R"(ours has ["Bynames",3] and theirs has ["Bynames",4])"));
  EXPECT_EQ(scratch.read("ours"), before);
  EXPECT_EQ(run("merge small.onoma ours theirs --prefer theirs").status, 0);
  EXPECT_THAT(scratch.read("ours"), HasSubstr(R"(["Bynames", 4])"));

  scratch.write("empty", "");
  EXPECT_EQ(run("merge empty small.onoma theirs").status, 0);
  EXPECT_EQ(scratch.read("small.onoma"), scratch.read("theirs"));
}

TEST_F(Cli, SaysHowToRepairClashingIdsAndRepairsThem) {
  Project project{.sets = {{.name = "Cast", .next_id = 2}}};
  project.sets[0].names = SharedRows<KeptName>({{.id = 1, .name = "Ada"}, {.id = 1, .name = "Bo"}});
  scratch.write("p.onoma", write_project(project));
  EXPECT_THAT(run("export --project p.onoma --set Cast").err, HasSubstr("onoma repair"));
  EXPECT_EQ(run("repair p.onoma").out, "In the set \"Cast\", the id of \"Bo\" changes from 1 to 2.\n");
  EXPECT_EQ(run("export --project p.onoma --set Cast").out, "Ada\nBo\n");
  EXPECT_THAT(run("repair p.onoma").err, HasSubstr("needs no repair"));
}

TEST_F(Cli, BadUsageExitsWithTwo) {
  for (const auto* arguments :
       {"", "dance", "generate", "generate --list rope.txt --markov rope.txt", "generate --list rope.txt --order 2",
        "generate --style Elves -n -1", "generate --style Elves --format xml", "generate --style Elves --min 9 --max 3",
        "generate --style Elves --temperature 0", "generate --style Elves --temperature nan",
        "score --markov rope.txt"}) {
    const Result result = run(arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_TRUE(result.out.empty() && !result.err.empty()) << arguments;
  }
  EXPECT_EQ(run("generate --help").status, 0);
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

TEST_F(Cli, ChecksAList) {
  EXPECT_EQ(run("check people.csv").status, 0);
  scratch.write("cast.txt", "Sauron\nMerry\nSawron\n");
  const Result result = run("check cast.txt --format json");
  EXPECT_EQ(result.status, 4);
  EXPECT_EQ(nlohmann::json::parse(result.out), R"([{"kind": "confusable", "name": "Sawron", "with": "Sauron"}])"_json);
}

}  // namespace
}  // namespace onoma::testing
