#include "onoma/rules/screen.h"

#include "onoma/base/assets.h"
#include "onoma/base/strings.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

/// Those that pass, by the automaton. The search that explains a verdict must agree.
Names passing(const Names& names, const ScreenWords& words = {}) {
  Alphabet alphabet;
  std::u32string word;
  for (const auto& name : names) alphabet.read(name, word);
  const Acceptor acceptor = make_screen(alphabet, words);
  const Screen screen(words);
  Names passed;
  for (const auto& name : names) {
    alphabet.read(name, word);
    EXPECT_EQ(acceptor.accepts(word), !screen.word_in(name)) << name;
    if (acceptor.accepts(word)) passed.push_back(name);
  }
  return passed;
}

TEST(Screen, SparesAWordThatBelongsToAnInnocentOne) {
  const Names innocent{"Saltwater", "Cockatrice", "Grapevine",       "Yamashita",
                       "Yoshito",   "Fukuda",     "Old Peacock Inn", "Amina"};
  EXPECT_EQ(passing(innocent), innocent);
  EXPECT_THAT(passing({"Saltwat", "Cockat", "Peacockcock", "Grape Rape", "Yamashit", "Bullshita", "Mothafukas"}),
              IsEmpty());
}

TEST(Screen, StopsHatedNamesAndPhrases) {
  EXPECT_THAT(passing({"Himmler", "Von Goebbels", "Stalin", "Pol Pot", "Bin-Laden", "Mussolini", "Blow Job"}),
              IsEmpty());
}

TEST(Screen, NeverSparesAWordThatTheProjectAdded) {
  EXPECT_THAT(passing({"Peacock", "Grapevine", "Saltwater"}, {.added = "cock, grape"}), ElementsAre("Saltwater"));
}

TEST(Screen, BothSearchesAgreeWhereItsOwnWordsOverlap) {
  Names words;
  for (const auto& row : data_rows(assets::screen_words())) {
    if (row.front() != "+") continue;
    for (const auto word : std::span(row).subspan(1)) words.emplace_back(split(word, "*").front());
  }
  EXPECT_EQ(passing(words), words);
  Random random("overlaps");
  Names joined(3000);
  for (auto& name : joined) {
    const auto any = [&] { return words[random.below(static_cast<uint32_t>(words.size()))]; };
    name = any();
    name.resize(name.size() - random.below(3));
    const std::string second = any();
    name += second.substr(random.below(3));
  }
  const size_t passed = passing(joined).size();
  EXPECT_TRUE(passed > 300 && passed < 2700) << passed;
}

}  // namespace
}  // namespace onoma::testing
