#include "onoma/base/strings.h"
#include "onoma/review/distinctness.h"
#include "onoma/review/findings.h"
#include "onoma/review/stopped.h"
#include "onoma/rules/screen.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

std::vector<Finding> found_in(const std::vector<std::string>& names) { return review(names, {}); }

TEST(Review, PairsNamesThatSoundOrLookAlikeInEitherOrder) {
  for (const auto& [one, other] : {std::pair("Katrina", "Catrina"),
                                   {"Sauron", "Sawron"},
                                   {"Arnos", "Amos"},
                                   {"Halgerd", "Algerd"},
                                   {"Zoë", "Zoe"},
                                   {"Tom", "Tim"},
                                   {"R2", "R3"},
                                   {"Gandalf", "Gandlaf"},
                                   {"Thorgal", "Thorgald"},
                                   {"Belinda", "Pelinda"},
                                   {"Владимир", "Владомир"}}) {
    EXPECT_THAT(found_in({one, other}), ElementsAre(Finding{Finding::Kind::Confusable, other, one}));
    EXPECT_THAT(found_in({other, one}), ElementsAre(Finding{Finding::Kind::Confusable, one, other}));
  }
}

TEST(Review, LeavesDistinctAndInnocentNamesAlone) {
  EXPECT_THAT(found_in({"Cassandra", "Hassan", "Titania", "Essex", "Tom", "Kim", "Boromir", "Faramir", "Иван", "Анна",
                        "R2", "D3"}),
              IsEmpty());
}

TEST(Review, NamesTheRepeatedNameAndTheOffensiveWord) {
  EXPECT_THAT(found_in({"Astrid", "Phuckwell", "ASTRID"}),
              ElementsAre(Finding{Finding::Kind::Offensive, "Phuckwell", "phuck"},
                          Finding{Finding::Kind::Duplicate, "ASTRID", "Astrid"}));
}

TEST(Review, HoldsNamesAgainstTheReservedOnes) {
  const Project project{.lists = {{.entries = entries_of({"Sauron", "Sawron"}), .reserved = true}}};
  EXPECT_THAT(review(Names{"sauron", "Soron"}, project),
              ElementsAre(Finding{Finding::Kind::Duplicate, "sauron", "Sauron", true},
                          Finding{Finding::Kind::Confusable, "Soron", "Sauron", true}));
}

TEST(Screen, StopsSoundAlikesAndWordsThatSpanAJoin) {
  for (const auto* name : {"Fukley", "Phuckton", "Shytham", "Kuntor"}) EXPECT_TRUE(Screen().word_in(name)) << name;
  const StyleSpec joined{.method = GrammarSettings{std::string("[n] -> [a][b]\n[a] -> ash | el\n[b] -> iton | ley")}};
  EXPECT_THAT(all_names(joined), UnorderedElementsAre("Ashley", "Eliton", "Elley"));
  EXPECT_THAT(find_stopped(joined).names, ElementsAre(Finding{Finding::Kind::Offensive, "Ashiton", "shit"}));
}

TEST(Screen, ALetterThatStandsForTwoHidesNothing) {
  EXPECT_THAT(all_names({.method = GrammarSettings{std::string("[n] -> piß | aß | maße | strauß")}}),
              UnorderedElementsAre("Maße", "Strauß"));
}

TEST(Screen, AddedAndAllowedWordsAgreeWithAPlainSearch) {
  Alphabet alphabet;
  std::u32string word;
  alphabet.read("lmn", word);
  Random random("screen");
  for (int round = 0; round < 60; ++round) {
    const Names added = random_words(random, "lmn", 3, 2);
    const Names allowed = random_words(random, "lmn", 5, 3);
    const ScreenWords words{join(added, ","), join(allowed, ",")};
    const Acceptor acceptor = make_screen(alphabet, words);
    const Screen screen(words);
    for (const std::string& name : random_words(random, "lmn", 7, 60)) {
      const auto is_excused = [&](size_t at, size_t size) {
        return std::ranges::any_of(allowed, [&](const std::string& excuse) {
          const size_t start = name.rfind(excuse, at);
          return start != std::string::npos && start + excuse.size() >= at + size;
        });
      };
      bool stopped = false;
      for (const std::string& bad : added) {
        for (size_t at = name.find(bad); at != std::string::npos; at = name.find(bad, at + 1))
          stopped |= !is_excused(at, bad.size());
      }
      alphabet.read(name, word);
      EXPECT_EQ(acceptor.accepts(word), !stopped) << name << " with " << words.added << " but " << words.allowed;
      EXPECT_EQ(screen.word_in(name).has_value(), stopped) << name;
    }
  }
}

TEST(Screen, AProjectsWordsReachTheStylesThatAGrammarDrawsOn) {
  const Project project{
      .styles = {{.name = "inner", .method = GrammarSettings{std::string("[n] -> peacock | ass | wren | wrench")}},
                 {.name = "outer", .method = GrammarSettings{std::string("[n] -> [@inner] inn")}}},
      .screen = {"wren_", "Peacock, ass"}};
  EXPECT_THAT(all_names(spec_of(project, project.styles[1])),
              UnorderedElementsAre("Peacock inn", "Ass inn", "Wrench inn"));
}

TEST(Distinctness, ACopyPassesAndAnotherCultureDoesNot) {
  Project project = small_world();
  Style copy = style_named(project, "Norse men");
  copy.name = "Copy";
  project.styles.push_back(copy);
  const auto table = compare_styles(project, Names{"Norse men", "Copy", "Hellenic women"});
  EXPECT_GT(table[0][1].share, 0.85);
  EXPECT_LT(table[0][2].share, 0.1);
  EXPECT_LT(table[2][0].share, 0.1);
}

}  // namespace
}  // namespace onoma::testing
