#include <map>

#include "onoma/rules/count.h"
#include "onoma/whole_names/explanation.h"
#include "onoma/whole_names/judge.h"
#include "tests/core/budgets.h"
#include "tests/core/helpers.h"
#include "tests/one_letter_apart.h"

namespace onoma::testing {
namespace {

const WholeNameSettings kWhole;

Names norse() { return {"Thorgerd", "Gunngerd", "Gunnhild", "Ragnhild", "Thordis", "Asdis", "Asgerd", "Sigrun"}; }

Names dwarves() {
  return {"Brannok", "Durgin", "Thorvek", "Helga",   "Grimna", "Baldrik", "Orsik", "Vondra",
          "Kazrin",  "Dagna",  "Morgran", "Torbera", "Ulfgar", "Brynja",  "Hadrim"};
}

StyleSpec of_list(std::string_view list, const Rules& rules = {}, const Tags& tags = {}) {
  return {{{"list", sample_list(list), tags}}, kWhole, rules};
}

std::u32string as_word(const std::string& ascii) { return {ascii.begin(), ascii.end()}; }

size_t with_a_twin(const Names& names, const Names& others) {
  return std::ranges::count_if(names, [&](const std::string& name) {
    return std::ranges::any_of(
        others, [&](const std::string& other) { return one_letter_apart<char>(lower_case(name), lower_case(other)); });
  });
}

TEST(TwinIndex, AgreesWithComparingEachPair) {
  Random random("twins");
  for (int round = 0; round < 20; ++round) {
    const Names known = random_words(random, "abc", 7, 6);
    TwinIndex index;
    for (const std::string& word : known) index.add(as_word(word));
    for (const std::string& word : random_words(random, "abc", 8, 60)) {
      const auto is_near = [&](const std::string& other) {
        return word == other || one_letter_apart<char>(word, other);
      };
      EXPECT_EQ(index.has_twin(as_word(word)), std::ranges::any_of(known, is_near)) << word;
    }
  }
}

TEST(Analogies, CountTheTriplesThatVouchForAWord) {
  Random random("analogies");
  for (int round = 0; round < 10; ++round) {
    std::set<std::u32string> words;
    for (const std::string& word : random_words(random, "abc", 5, 12)) words.insert(as_word(word));
    std::vector<Example> examples;
    for (const Word word : words) examples.push_back({word, 1, Example::Role::Own});
    const AffixTable heads(examples, AffixTable::Side::Head);
    const AffixTable tails(examples, AffixTable::Side::Tail);
    const Analogies analogies(heads, tails, 1'000'000, {});

    std::map<std::u32string, float> expected;
    for (const Word middle : words) {
      for (size_t cut = 1; cut < middle.size(); ++cut) {
        for (const Word first : words) {
          for (const Word last : words) {
            const size_t tail_length = middle.size() - cut;
            if (first == middle || first.size() <= tail_length || !first.ends_with(middle.substr(cut))) continue;
            if (last == middle || last.size() <= cut || !last.starts_with(middle.substr(0, cut))) continue;
            expected[std::u32string(first.substr(0, first.size() - tail_length)).append(last.substr(cut))] += 1;
          }
        }
      }
    }
    EXPECT_EQ(analogies.ranking().size(), expected.size());
    for (const auto& [word, count] : expected) EXPECT_EQ(analogies.find(WordHash::of(word)).count, count);
  }
}

TEST(WholeNames, RulesChangeTheOddsOfNamesButNotWhichThereAre) {
  const Names source{"Anna", "Nana", "Lana", "Alan", "Allan", "Nala", "Lalla"};
  const StyleSpec open = spec(source, kWhole, {.max_length = 4});
  const Names all = all_names(open);
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), all.size());
  EXPECT_EQ(count_names(Compiler().pool(open)).names, static_cast<double>(all.size()));
  for (const std::string& name : source) EXPECT_THAT(all, Not(Contains(name)));

  Names expected;
  std::ranges::copy_if(all, std::back_inserter(expected),
                       [](const std::string& name) { return name.starts_with('L') && !name.ends_with('n'); });
  ASSERT_GT(expected.size(), 5U);
  const StyleSpec ruled = spec(source, kWhole, {.max_length = 4, .starts = "l", .not_ends = "n"});
  EXPECT_THAT(all_names(ruled), ::testing::UnorderedElementsAreArray(expected));
  EXPECT_EQ(Compiler().pool(ruled)->list_names({}).size(), expected.size());
}

TEST(WholeNames, ABatchHasNoScrapsAndFewCopiesOrTwins) {
  Names source;
  for (const Entry& entry : rows_of(sample_list("Norse"))) source.push_back(entry.name);
  const Names names = draw(of_list("Norse"), 100);
  for (const std::string& name : names) {
    for (const std::string& own : source) EXPECT_EQ(lower_case(own).find(lower_case(name)), std::string::npos) << name;
    EXPECT_FALSE(stutters(as_word(lower_case(name)))) << name;
  }
  EXPECT_LE(with_a_twin(names, source), 30U);
  EXPECT_LE(with_a_twin(names, names), 15U);
}

TEST(WholeNames, NoNameHasAHundredthOfTheOddsEvenUnderRules) {
  for (const StyleSpec& style : {spec(dwarves(), kWhole), of_list("Norse", {.starts = "th", .ends = "d"})}) {
    std::map<std::string, int> counts;
    for (const std::string& name : draw(style, 40'000, Repeats::Allowed)) ++counts[name];
    for (const auto& [name, count] : counts) EXPECT_LE(count, 400) << name;
  }
}

TEST(WholeNames, TheGoodNamesComeFirstAndTheChainGoesOnAfterThem) {
  const auto pool = Compiler().pool(spec(norse(), kWhole, {.screen = false}));
  const WordSet& good = *pool->model().good_names;
  std::set<std::string> spelled;
  for (size_t name = 0; name < good.size(); ++name) spelled.insert(pool->model().script.alphabet->spell(good[name]));
  ASSERT_GT(spelled.size(), 50U);
  EXPECT_TRUE(spelled.contains("thorhild"));

  const Names names = Generator(pool, Random("1")).take(6000);
  ASSERT_EQ(names.size(), 6000U);
  const auto is_good = [&](const std::string& name) { return spelled.contains(lower_case(name)); };
  EXPECT_GE(std::count_if(names.begin(), names.begin() + 40, is_good), 32);
  EXPECT_EQ(std::count_if(names.begin() + 3000, names.end(), is_good), 0);
}

TEST(WholeNames, TheOrderOfRowsMakesNoDifference) {
  Names reversed = dwarves();
  std::ranges::reverse(reversed);
  EXPECT_EQ(draw(spec(reversed, kWhole), 50), draw(spec(dwarves(), kWhole), 50));
}

TEST(WholeNames, ATagBorrowsHeadsFromItsListAndKeepsItsOwnEndings) {
  std::vector<Entry> entries;
  for (const char* name : {"Ishara", "Yeshira", "Sefira", "Nurina", "Belina"})
    entries.push_back({name, 1, Tags::parse("female")});
  for (const char* name : {"Kethruk", "Zodok", "Tamuk", "Darkok", "Zodrak"}) entries.push_back({name});
  const Names names = draw({{{"list", Entries(entries), Tags::parse("female")}}, kWhole}, 100);
  EXPECT_THAT(names, Each(::testing::EndsWith("a")));
  EXPECT_THAT(names, Contains(::testing::AnyOf(StartsWith("Keth"), StartsWith("Zod"), StartsWith("Dark"))));
}

TEST(WholeNames, WordsMeetAtLettersThatTheListNeverHasTogether) {
  const Names clans{"Stonehelm", "Ironfist", "Goldbeard", "Coalfoot", "Flintbrow", "Stormhammer"};
  EXPECT_THAT(draw(spec(clans, kWhole), 60), AllOf(Contains("Goldfist"), Contains("Stormbeard")));
  EXPECT_THAT(draw(spec({"荒井", "中島", "倉田", "滝沢"}, kWhole), 12), Contains("荒島"));
}

TEST(WholeNames, TakesAnyList) {
  for (const Names& source : {Names{"A"}, Names{"Al", "Al"}, Names{"-", "a b"}, Names{std::string(200, 'a') + "b"},
                              Names{"İlkay", "Işık", "IRMAK"}, Names{"Анна", "Иван", "Ольга"}}) {
    const auto pool = Compiler().pool(spec(source, kWhole, {.allow_source = true}));
    EXPECT_THAT(Generator(pool, Random("1")).take(3), Not(IsEmpty())) << source[0];
  }
}

TEST(WholeNames, AVeryLargeSourceIsLearnedFromItsHeaviestNames) {
  const WithBudgets small({.example_letters = 300});
  std::vector<Entry> entries = rows_of(sample_list("Norse"));
  entries.back().weight = 100;
  const auto index = Compiler().source_index({{"list", Entries(entries)}});
  EXPECT_LT(index->examples.size(), 60U);
  const Example& heaviest = *std::ranges::max_element(index->examples, {}, &Example::weight);
  EXPECT_EQ(index->corpus().alphabet.spell(heaviest.word), lower_case(entries.back().name));
}

TEST(Explanation, NamesTheHeadsAndTailsAndWhereANameCameFrom) {
  const auto index = Compiler().source_index({{"list", entries_of(norse())}});
  const LearnedPieces pieces(*index);
  EXPECT_EQ(pieces.tails.at(0).letters, "gerd");
  EXPECT_EQ(pieces.tails.at(0).names, 3U);
  EXPECT_THAT(pieces.heads, Contains(::testing::Field(&LearnedPiece::letters, "Thor")));

  const auto origin = origin_of(*index, "Thorhild");
  ASSERT_TRUE(origin);
  EXPECT_EQ(origin->head.letters + "|" + origin->middle + "|" + origin->tail.letters, "Thor||hild");
  EXPECT_THAT(origin->head.example, StartsWith("Thor"));
  EXPECT_EQ(origin->tail.example, "Gunnhild");
  EXPECT_FALSE(origin_of(*index, "王"));
}

TEST(Judge, ReadsWhatItWrites) {
  EXPECT_EQ(Judge::read(Judge::built_in().write()).weights, Judge::built_in().weights);
  EXPECT_EQ(CommonLetters(CommonLetters::built_in().write()).write(), CommonLetters::built_in().write());
  EXPECT_GT(CommonLetters::built_in().log_odds(with_letter(with_letter(0, plain_letter("q")), plain_letter("u"))),
            CommonLetters::built_in().log_odds(with_letter(with_letter(0, plain_letter("q")), plain_letter("k"))));
}

}  // namespace
}  // namespace onoma::testing
