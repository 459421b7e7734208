#include <cmath>
#include <map>

#include "onoma/markov/kneser_ney.h"
#include "onoma/markov/learned_rules.h"
#include "onoma/markov/score.h"
#include "onoma/text/letters.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

Names sample_names(const char* list) {
  Names names;
  for (const Entry& entry : rows_of(sample_list(list))) names.push_back(entry.name);
  return names;
}

double mean_length(const Names& names) {
  double letters = 0;
  for (const auto& name : names) letters += static_cast<double>(count_letters(name));
  return letters / static_cast<double>(names.size());
}

Training train(const Names& names, const MarkovSettings& settings = {}) { return {spec(names).blend, settings}; }

TEST(Essay, StepsOfTwoGiveRopeon) {
  const Names source{"rope", "road", "peon"};
  EXPECT_THAT(all_names(spec(source, plain(0, 2))), UnorderedElementsAre("Ropeon", "Pe"));
  EXPECT_THAT(all_names(spec(source, MarkovSettings{.step = 2})), Contains("Ropeon"));
}

TEST(Essay, RestartsGoOnPastADeadEnd) {
  MarkovSettings settings = plain(1);
  const Rules rules{.min_length = 4, .max_length = 6};
  EXPECT_THAT(all_names(spec({"bag", "bat", "ate"}, settings, rules)), ElementsAre("Bate"));
  settings.restart = true;
  EXPECT_THAT(all_names(spec({"bag", "bat", "ate"}, settings, rules)),
              ::testing::IsSupersetOf({"Bate", "Agag", "Agbag", "Batag", "Bagbat"}));
}

TEST(Essay, LearnedRulesAreListedWithTheirCounts) {
  const Training training = train({"rope", "rope", "road"}, plain(1, 2));
  Names shown;
  for (const auto rule : learned_rules(training.grams(), 1, "RO")) shown.push_back(describe(training.grams(), rule));
  EXPECT_THAT(shown, ElementsAre("‹ → ro ×3", "ro → pe ×2", "ro → ad ×1"));
}

TEST(Markov, NeverWritesAPairThatTheSourceLacksNorAStraySpace) {
  Names source = sample_names("Norse");
  source.insert(source.end(), {"Ó Dálaigh", "Mac an Rí", "Anne-Marie", "D'Arcy"});
  const auto pairs_of = [](const Names& names) {
    std::set<std::string> pairs;
    for (const auto& name : names) {
      const std::string marked = "^" + lower_case(name) + "$";
      const auto letters = split_letters(marked);
      for (size_t at = 1; at < letters.size(); ++at) pairs.insert(std::string(letters[at - 1]).append(letters[at]));
    }
    return pairs;
  };
  for (const int step : {1, 2, 3}) {
    const Names drawn = draw(spec(source, MarkovSettings{.step = step, .temperature = 3}), 3000, Repeats::Allowed);
    EXPECT_TRUE(std::ranges::includes(pairs_of(source), pairs_of(drawn))) << step;
  }
}

TEST(Markov, LearnsTheSameWhateverTheCaseAndOrderOfTheList) {
  Names source = sample_names("Elven");
  const Names expected = draw(spec(source), 200);
  std::ranges::reverse(source);
  for (auto& name : source) name = lower_case(name);
  EXPECT_EQ(draw(spec(source), 200), expected);
  for (auto& name : source)
    std::ranges::transform(name, name.begin(), [](char letter) { return static_cast<char>(letter - 'a' + 'A'); });
  EXPECT_EQ(draw(spec(source), 200), expected);
}

TEST(Markov, KeepsTheSourcesLengthsAtAnyTemperature) {
  const Names source = sample_names("Ancient Greek");
  for (const double temperature : {0.3, 0.5, 1.0, 2.0}) {
    EXPECT_NEAR(mean_length(draw(spec(source, MarkovSettings{.temperature = temperature}), 300)) / mean_length(source),
                1, 0.1)
        << temperature;
  }
}

TEST(Markov, FaithfulNamesAreLikelierThanInventiveOnes) {
  const Names source = sample_names("Norse");
  const auto surprise = [&](double temperature) {
    return score(train(source), {.temperature = 1},
                 entries_of(draw(spec(source, MarkovSettings{.temperature = temperature}), 300)))
        .nats_per_letter;
  };
  EXPECT_LT(surprise(0.4), surprise(0.8));
  EXPECT_LT(surprise(0.8), surprise(1.6));
}

TEST(Markov, BlendsByShare) {
  const StyleSpec blend{
      {{"a", entries_of({"ana", "anna", "nana", "annan"}), {}, 1}, {"b", entries_of({"oto", "toot"}), {}, 3}},
      plain(1),
      {.allow_source = true}};
  const Names names = draw(blend, 4000, Repeats::Allowed);
  const auto from_first =
      std::ranges::count_if(names, [](const auto& name) { return name[0] == 'A' || name[0] == 'N'; });
  EXPECT_NEAR(static_cast<double>(from_first) / 4000, 0.25, 0.03);
}

TEST(Markov, CopesWithTheSmallestLists) {
  for (const Names& source : {Names{"a"}, Names{"ab"}, Names{"-"}, Names{"a", "b"}}) {
    for (const int order : {0, 1, MarkovSettings::kHighestOrder}) {
      EXPECT_EQ(all_names(spec(source, MarkovSettings{.order = order}, {.allow_source = true})).size(), source.size());
    }
  }
}

TEST(Markov, ASeedsNamesDoNotDependOnTheSystem) {
  EXPECT_THAT(draw(spec(sample_names("Elven")), 4, Repeats::Never, "7"),
              ElementsAre("Naelith", "Talariel", "Ilariel", "Caelithe"));
}

TEST(Capitals, FollowTheSource) {
  const auto written = [](const Names& source, const std::string& name) {
    Names with_it = source;
    with_it.push_back(name);
    return all_names(
               spec(with_it, plain(MarkovSettings::kHighestOrder), {.regex = "^" + name + "$", .allow_source = true}))
        .at(0);
  };
  EXPECT_EQ(written({"Anne of Cleves", "Jan van Eyck"}, "eyck of van anne"), "Eyck of van Anne");
  EXPECT_EQ(written({"van Dijk"}, "van oss"), "van Oss");
  EXPECT_EQ(written({"van Dijk"}, "van"), "Van");
  EXPECT_EQ(written({"McCoy", "McAdam", "MacDuff", "Mack", "Macey"}, "mckay macon"), "McKay Macon");
  EXPECT_EQ(written({"Ó hAodha", "Ó hEidhin"}, "ó hogáin"), "Ó hOgáin");
  EXPECT_EQ(written({"As'taq", "Zhek'tha"}, "ka'ris"), "Ka'ris");
  EXPECT_EQ(written({"Stoke-on-Trent", "Ross-on-Wye"}, "hay-on-sea"), "Hay-on-Sea");
  EXPECT_EQ(written({"ANN"}, "o'neil king's mcgee-élan"), "O'Neil King's McGee-Élan");
}

TEST(KneserNey, OddsAfterEveryContextSumToOne) {
  Random random("smoothing");
  std::vector<Entry> entries;
  for (const auto& word : random_words(random, "abcd", 7, 40)) entries.push_back({word, 0.1 + 9 * random.fraction()});
  const Training training({{"list", Entries(entries)}}, {});
  const Grams& grams = training.grams();
  for (int order = 1; order <= 4; ++order) {
    const KneserNey smoothing(grams, order, order != 2);
    for (const GramId context : grams.of_length(order)) {
      if (grams[context].token == Grams::kEnd) continue;
      double total = smoothing.step(context, grams.start_token() + 1).probability;
      for (Token token = 0; token < grams.start_token(); ++token) total += smoothing.step(context, token).probability;
      ASSERT_NEAR(total, 1, 1e-5);
    }
  }
}

TEST(KneserNey, QuickFitAgreesWithRetrainingWithoutEachName) {
  Names source = sample_names("Elven");
  source.resize(60);
  const std::vector<double> fit = train(source).fit();
  for (const int order : {1, 2, 4}) {
    double nats = 0;
    double letters = 0;
    for (size_t out = 0; out < source.size(); ++out) {
      Names rest = source;
      rest.erase(rest.begin() + static_cast<ptrdiff_t>(out));
      const Score held_out = score(train(rest), {.order = order, .temperature = 1}, entries_of({source[out]}));
      nats += held_out.nats_per_letter * static_cast<double>(held_out.letters);
      letters += static_cast<double>(held_out.letters);
    }
    EXPECT_NEAR(fit[order - 1], nats / letters, 0.01) << order;
  }
}

TEST(KneserNey, ChoosesTheOrderThatTheNamesHave) {
  // The letter after "xy" depends on the one before it, which only a memory of three can see.
  Random random("order");
  Names source;
  for (int name = 0; name < 300; ++name) {
    const char key = "abc"[random.below(3)];
    source.push_back(random_word(random, "klmnop", 4) + key + "xy" + key);
  }
  EXPECT_GE(train(source).order_for({}), 3);
  EXPECT_EQ(train(random_words(random, "abcdefgh", 12, 300)).order_for({}), 1);
}

TEST(Score, IsMeanNatsPerLetterWithTheEndAsOne) {
  const Training training = train({"ab", "ab", "ac", "d"});
  EXPECT_NEAR(score(training, plain(1), entries_of({"AB", "d"})).nats_per_letter,
              -std::log(0.75 * (2.0 / 3) * 0.25) / 5, 1e-6);
  EXPECT_EQ(score(training, plain(1), entries_of({"ba", "ab"})).impossible_names, 1U);
  EXPECT_TRUE(std::isfinite(score(training, {.temperature = 1}, entries_of({"bażx"})).nats_per_letter));
}

}  // namespace
}  // namespace onoma::testing
