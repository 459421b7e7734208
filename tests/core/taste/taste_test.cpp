#include <functional>
#include <map>

#include "onoma/rules/count.h"
#include "onoma/rules/good_names.h"
#include "onoma/taste/bias.h"
#include "onoma/taste/opinions.h"
#include "onoma/text/letters.h"
#include "tests/core/budgets.h"
#include "tests/core/odds.h"
#include "tests/core/twins.h"

namespace onoma::testing {
namespace {

constexpr const char* kLanguage = R"([n] -> [c][v][c][end] | [c][v][c][v][c][end]
[c] -> b | d | k | l | m | n | s | t | v | z
[v] -> a | e | i | o | u
[end] -> ara | on | eth | us | ind | ath)";

StyleSpec grammar(const std::string& text = kLanguage) { return {.method = GrammarSettings{text}}; }

bool ends_in_ra(const std::string& name) { return name.ends_with("ra"); }

template <class Test>
Taste against(const StyleSpec& spec, const Test& has, size_t likes = 15) {
  Names liked;
  Names disliked;
  for (const std::string& name : draw(spec, 200, Repeats::Never, "seen"))
    (has(name) ? disliked : liked).push_back(name);
  liked.resize(likes);
  disliked.resize(15);
  return {liked, disliked};
}

StyleSpec with(StyleSpec spec, const Taste& taste) {
  spec.set_taste(taste);
  return spec;
}

std::string learned(const StyleSpec& spec) { return in_words(*Compiler().leanings(spec)); }

template <class Test>
void expect_halved(const StyleSpec& before, const StyleSpec& after, const Test& has) {
  EXPECT_LT(2 * std::ranges::count_if(draw(after, 200), has), std::ranges::count_if(draw(before, 200), has));
}

TEST(Taste, SaysWhatItLearnedAndActsOnIt) {
  const std::map<std::string, std::function<bool(const std::string&)>> traits{
      {"fewer in -eth", [](const std::string& name) { return name.ends_with("eth"); }},
      {"fewer in K-", [](const std::string& name) { return name.starts_with('K'); }},
      {"fewer with “z”", [](const std::string& name) { return lower_case(name).find('z') != std::string::npos; }},
      {"shorter", [](const std::string& name) { return name.size() > 6; }}};
  for (const auto& [words, has] : traits) {
    for (const size_t likes : {0, 15}) {
      const StyleSpec taught = with(grammar(), against(grammar(), has, likes));
      EXPECT_THAT(learned(taught), StartsWith(words));
      expect_halved(grammar(), taught, has);
    }
  }
}

TEST(Taste, LearnsNothingFromWhimsOrFromWhatEveryNameHas) {
  StyleSpec spec = grammar();
  spec.rules.ends = "ra";
  int misled = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const Names seen = draw(spec, 30, Repeats::Never, std::to_string(seed));
    misled +=
        learned(with(spec, {Names(seen.begin(), seen.begin() + 15), Names(seen.begin() + 15, seen.end())})).empty() ? 0
                                                                                                                    : 1;
  }
  EXPECT_LE(misled, 1);
}

TEST(Taste, ReachesChainsSampledGrammarsAndStylesInsideGrammars) {
  const StyleSpec chain{.blend = {{"list", entries_of(draw(grammar(), 300))}}, .method = MarkovSettings{}};
  expect_halved(chain, with(chain, against(chain, ends_in_ra)), ends_in_ra);

  StyleSpec sampled = grammar();
  {
    const WithBudgets none({.unfold_edges = 0, .grammar_listing = 0});
    EXPECT_EQ(Compiler().model(sampled)->automata(), nullptr);
    expect_halved(sampled, with(sampled, against(sampled, ends_in_ra)), ends_in_ra);
  }

  Project project{
      .styles = {{.name = "Lord", .method = GrammarSettings{std::string("[n] -> Lord [@Given]")}},
                 {.name = "Given", .method = GrammarSettings{std::string(kLanguage)}, .rules = {.max_length = 6}}}};
  const StyleSpec before = spec_of(project, project.styles[0]);
  project.styles[1].taste = against(spec_of(project, project.styles[1]), ends_in_ra);
  expect_halved(before, spec_of(project, project.styles[0]), ends_in_ra);
}

TEST(Taste, ChangesNoCountAndNothingAtAStrengthOf0) {
  Taste taste = against(grammar(), ends_in_ra);
  std::swap(taste.liked, taste.disliked);
  taste.disliked = {};
  EXPECT_THAT(learned(with(grammar(), taste)), StartsWith("more in -"));
  EXPECT_EQ(count_names(Compiler().pool(with(grammar(), taste))).names, count_names(Compiler().pool(grammar())).names);
  taste.strength = 0;
  EXPECT_EQ(draw(with(grammar(), taste), 20), draw(grammar(), 20));
}

TEST(Taste, MultipliesEachNamesOddsExactly) {
  const Names words = every_word("ab", 4);
  const Taste favoured{.favoured_starts = "ab", .favoured_ends = "BB"};
  const Bias bias({{{Trait::Kind::Piece, {{"b", "a"}}}, 0.5},
                   {{Trait::Kind::Piece, {{"b"}}}, 3},
                   {{Trait::Kind::Vowels, {{"V"}}, 2}, 0.25},
                   {{Trait::Kind::Length, {}, 4}, 2}},
                  favoured);
  Odds expected;
  for (const std::string& word : words) {
    double odds = word.size() == 4 ? 2 : 1;
    for (size_t at = word.find("ba"); at != std::string::npos; at = word.find("ba", at + 1)) odds *= 0.5;
    odds *= word.find('b') != std::string::npos ? 3 : 1;
    odds *= std::ranges::count(word, 'a') >= 2 ? 0.25 : 1;
    expected[word] = odds * (word.starts_with("ab") ? 6 : 1) * (word.ends_with("bb") ? 6 : 1);
  }
  const auto model = std::make_shared<const Model>(biased(*Compiler().model(spec(words, ListMethod{})), bias));
  const auto pool = std::make_shared<const Pool>(model, Rules());
  expect_odds(expected, Generator(pool, Random("1"), Repeats::Allowed).take(20'000));
}

TEST(Taste, WeighsJustTheNamesInWhichItFindsATrait) {
  Random random("traits");
  Names names = random_words(random, "aebbK -", 7, 120);
  names.insert(names.end(), {"Zoë", "Éa", "Анна"});
  std::vector<Trait> traits = traits_of_form(names);
  for (const Trait& piece : shared_pieces(names, 4)) traits.push_back(piece);
  Alphabet alphabet;
  std::vector<std::u32string> words(names.size());
  for (size_t place = 0; place < names.size(); ++place) alphabet.read(names[place], words[place]);
  TraitFinder finder(names);
  for (const Trait& trait : traits) {
    const BiasWeights weights(Bias({{trait, 2}}, {}), alphabet);
    std::vector<uint32_t> weighed;
    for (uint32_t place = 0; place < names.size(); ++place) {
      if (weights(words[place]) > 1) weighed.push_back(place);
    }
    EXPECT_EQ(weighed, finder.holders(trait)) << trait.in_words(true);
  }
}

TEST(Taste, OffersAndCountsJustTheNamesThatAreNoTwinsOfDislikedOnes) {
  const Names words = every_word("abc", 5);
  Random random("twins");
  for (int round = 0; round < 20; ++round) {
    const Names disliked = random_words(random, "aBcx", 6, 1 + random.below(8));
    Names expected = words;
    std::erase_if(expected, [&](const std::string& word) {
      return std::ranges::any_of(disliked, [&](const auto& name) { return are_twins(name, word); });
    });
    const StyleSpec taught = with(spec(words, ListMethod{}), {.disliked = disliked});
    Names offered = all_names(taught);
    std::ranges::sort(offered);
    std::ranges::sort(expected);
    EXPECT_EQ(offered, expected);
    EXPECT_EQ(count_names(Compiler().pool(taught)).names, static_cast<double>(expected.size()));
  }
}

TEST(Taste, AChainsCountLeavesOutItsSourceAndTheTwinsOnceEach) {
  const StyleSpec taught =
      with(spec({"abba", "baab", "abc", "cab"}, MarkovSettings{}, {.min_length = 2, .max_length = 5}),
           {.disliked = Names{"abb", "ccab"}});
  const Names offered = all_names(taught);
  EXPECT_EQ(count_names(Compiler().model(taught), taught.rules).names, static_cast<double>(offered.size()));
  Names expected = all_names(taught.without_taste());
  std::erase_if(expected, [](const std::string& name) { return are_twins(name, "abb") || are_twins(name, "ccab"); });
  EXPECT_EQ(offered.size(), expected.size());
}

TEST(Taste, WholeNamesFollowItAndCountFewerAsGood) {
  const StyleSpec whole{.blend = {{"list", entries_of(draw(grammar(), 200))}}, .method = WholeNameSettings{}};
  const StyleSpec taught = with(whole, against(whole, ends_in_ra));
  expect_halved(whole, taught, ends_in_ra);
  EXPECT_LT(GoodNames(*Compiler().pool(taught)).count(), GoodNames(*Compiler().pool(whole)).count());
}

TEST(Taste, KeepsOneOpinionOfANameAndOnlyTheLatestOfMany) {
  Taste taste;
  teach(taste, Names{"Ada", "Bo", "ADA"}, Opinion::Liked);
  teach(taste, Names{"ada"}, Opinion::Disliked);
  teach_if_unknown(taste, Names{"Ada", "Cy"}, Opinion::Liked);
  EXPECT_EQ(taste, (Taste{Names{"Bo", "Cy"}, Names{"ada"}}));
  teach(taste, every_word("xyz", 7), Opinion::Liked);
  EXPECT_EQ(taste.liked->size(), kMostOpinions);
  EXPECT_EQ(taste.liked->back(), "zzzzzzz");
}

}  // namespace
}  // namespace onoma::testing
