#include "onoma/grammar/invent.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "onoma/grammar/phonology.h"
#include "onoma/grammar/writer.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

using Options = std::vector<std::string>;

std::string weighted(const std::string& option, int weight) {
  return weight == 1 ? option : fmt::format("{}^{}", option, weight);
}

/// The first sounds are the commonest, as a few are in any real language.
Options by_rank(const Spellings& sounds) {
  constexpr std::array kWeights{4, 3, 3, 2, 2};
  Options options;
  for (size_t rank = 0; rank < sounds.size(); ++rank)
    options.push_back(weighted(sounds[rank], rank < kWeights.size() && rank + 1 < sounds.size() ? kWeights[rank] : 1));
  return options;
}

class Inventor {
 public:
  Inventor(std::string_view seed, LanguageTaste taste)
      : random_(seed, "language"), taste_(taste), sounds_(invent_phonology(random_, taste.sound)) {
    text_ = fmt::format("// A {} language with {} names, from the seed {}.\n",
                        kSoundNames[static_cast<size_t>(taste.sound)], kLengthNames[static_cast<size_t>(taste.length)],
                        tidy(seed));
  }

  std::string write() && {
    rule("name", {"[woman]^3", "[man]^3", "[family]", "[place]"});
    write_kinds();
    write_endings();
    write_shapes();
    write_sounds();
    return std::move(text_);
  }

 private:
  void comment(std::string_view words) { text_ += fmt::format("\n// {}\n", words); }
  void rule(std::string_view name, const Options& options, size_t width = 0) {
    text_ += write_rule(name, options, width);
  }
  bool one_in(uint32_t odds) { return random_.below(odds) == 0; }

  /// Leans to the commoner sounds.
  const std::string& pick(const Spellings& sounds) {
    const auto count = static_cast<uint32_t>(sounds.size());
    const uint32_t first = random_.below(count);
    return sounds[std::min(first, random_.below(count))];
  }

  /// Up to `count` endings from `make`, none of which another kind of name has.
  template <class Make>
  Spellings endings(size_t count, Make make) {
    constexpr int kMostTries = 100;
    Spellings made;
    for (int tries = 0; made.size() < count && tries < kMostTries; ++tries) {
      if (std::string ending = make(); taken_.insert(ending).second) made.push_back(std::move(ending));
    }
    return made;
  }

  /// Joins picks one after another; the order in which a compiler evaluates a + b would change the language.
  std::string pick_each(std::initializer_list<const Spellings*> places) {
    std::string text;
    for (const Spellings* place : places) text += pick(*place);
    return text;
  }

  void write_kinds() {
    const bool closed = !sounds_.codas.empty();
    const bool is_long = taste_.length == LanguageTaste::Length::Long;
    comment("Every kind of name grows from the same stems, so all are kin.");
    rule("woman", {"[stem][she]"}, 6);
    Options men{"[stem][he]"};
    if (closed && taste_.length == LanguageTaste::Length::Short) men = {weighted(men[0], 5), "[onset][stressed][coda]"};
    rule("man", men, 6);
    Options families{"[short stem][kin]"};
    if (one_in(3)) {
      std::string particle = pick_each({&sounds_.simple_middles, &sounds_.vowels});
      if (closed && one_in(2)) particle += pick(sounds_.codas);
      families = {weighted(families[0], 2), particle + (one_in(3) ? "-" : " ") + "[short stem.capitalize][he]"};
    }
    rule("family", families, 6);
    rule("place", {is_long ? "[stem][site]" : "[short stem][site]"}, 6);
  }

  void write_endings() {
    const Spellings& vowels = sounds_.vowels;
    const Spellings& middles = sounds_.links;
    const bool closed = !sounds_.codas.empty();
    // Readers hear a, e and i as the likelier ends of a woman's name.
    Spellings bright;
    std::ranges::copy_if(vowels, std::back_inserter(bright),
                         [](const std::string& vowel) { return vowel == "a" || vowel == "e" || vowel == "i"; });
    const Spellings hers{one_in(2) ? "a" : pick(bright)};
    Spellings his = vowels;
    std::erase(his, hers[0]);
    if (his.size() > 2) std::erase(his, "e");
    const Spellings& last = closed ? sounds_.codas : his;
    const bool is_short = taste_.length == LanguageTaste::Length::Short;

    comment("Endings tell the kinds apart.");
    taken_.insert(hers[0]);
    Spellings she = endings(is_short ? 1 : 3,
                            [&] { return hers[0] == "a" && one_in(4) ? "ia" : pick_each({&vowels, &middles, &hers}); });
    she.insert(taste_.length == LanguageTaste::Length::Long ? she.end() : she.begin(), hers[0]);
    rule("she", by_rank(she), 4);
    rule("he",
         by_rank(endings(closed ? 4 : 3,
                         [&] {
                           return closed                  ? pick_each({&vowels, &last})
                                  : is_short || one_in(2) ? pick(his)
                                                          : pick_each({&vowels, &middles, &his});
                         })),
         4);
    const auto two_syllables = [&](const Spellings& middle) {
      return closed && !one_in(3) ? pick_each({&vowels, &middle, &vowels, &last})
                                  : pick_each({&vowels, &middle, &vowels});
    };
    rule("kin", by_rank(endings(2, [&] { return two_syllables(middles); })), 4);
    const Spellings& rich = sounds_.rich_vowels.empty() ? vowels : sounds_.rich_vowels;
    rule("site",
         by_rank(endings(4,
                         [&] {
                           return closed && one_in(2) ? pick_each({&rich, &last})
                                                      : two_syllables(one_in(2) ? middles : sounds_.middles);
                         })),
         4);
  }

  void write_shapes() {
    constexpr std::array<std::array<int, 2>, 3> kShortAndLong{{{1, 0}, {8, 1}, {1, 1}}};
    const auto [shorter, longer] = kShortAndLong[static_cast<size_t>(taste_.length)];
    comment("Syllable shapes. A stem ends in a consonant.");
    Options stems{weighted("[short stem]", shorter)};
    if (longer > 0) stems.push_back(weighted("[short stem][vowel][light]", longer));
    rule("stem", stems, 10);
    Options openings{"[onset][stressed][middle]"};
    if (sounds_.starts_with_vowels) openings = {weighted(openings[0], 4), "[vowel][middle]"};
    rule("short stem", openings, 10);
    uses_light_ = longer > 0;
  }

  void write_sounds() {
    constexpr size_t kWidth = 8;
    comment("The sounds, commonest first.");
    rule("onset", by_rank(sounds_.onsets), kWidth);
    rule("middle", by_rank(sounds_.middles), kWidth);
    if (uses_light_)
      rule("light", Spellings(sounds_.simple_middles.rbegin(), sounds_.simple_middles.rbegin() + 2), kWidth);
    if (text_.find("[coda]") != std::string::npos) rule("coda", by_rank(sounds_.codas), kWidth);
    rule("vowel", by_rank(sounds_.vowels), kWidth);
    Options stressed = sounds_.rich_vowels;
    stressed.insert(stressed.begin(), weighted("[vowel]", stressed.empty() ? 1 : 6));
    rule("stressed", stressed, kWidth);
  }

  Random random_;
  LanguageTaste taste_;
  Phonology sounds_;
  std::string text_;
  std::set<std::string> taken_;
  bool uses_light_ = false;
};

}  // namespace

std::string invent_language(std::string_view seed, LanguageTaste taste) { return Inventor(seed, taste).write(); }

}  // namespace onoma
