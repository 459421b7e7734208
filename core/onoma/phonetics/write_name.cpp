#include "onoma/phonetics/write_name.h"

#include <algorithm>
#include <queue>
#include <set>

#include "onoma/base/edit_distance.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr size_t kMostTried = 48;
constexpr size_t kMostSteps = 4000;

struct Choice {
  std::string letters;
  size_t sounds;
  double oddness;
};

std::vector<Choice> choices_at(const Speller& speller, const Sounds& sounds, size_t at,
                               const std::vector<KeptLetters>& kept) {
  constexpr double kLeavingKept = 1.5;
  constexpr double kEachRank = 0.5;
  constexpr double kDoubling = 0.8;
  std::vector<Choice> choices;
  for (const KeptLetters& own : kept) {
    if (own.first == at) choices.push_back({own.letters, own.sounds, 0});
  }
  double oddness = choices.empty() ? 0 : kLeavingKept;
  const bool after_vowel = at > 0 && sounds[at - 1].kind == Sound::Kind::Vowel;
  const bool after_short_vowel = at > 0 && is_in_class(sounds[at - 1], "short");
  for (const Speller::Option& option : speller.options(std::span(sounds).subspan(at))) {
    const bool is_double = option.letters.size() == 2 && option.letters[0] == option.letters[1] &&
                           sounds[at].kind == Sound::Kind::Consonant;
    // A double consonant follows a vowel, unless there is no other way to write the sound.
    if (is_double && !after_vowel && !choices.empty()) continue;
    choices.push_back({option.letters, option.sounds, oddness});
    // A doubled consonant keeps the vowel before it short.
    const bool doubles = option.letters.size() == 1 &&
                         std::string_view("bdfglmnprstz").find(option.letters[0]) != std::string_view::npos;
    if (doubles && after_short_vowel)
      choices.push_back({option.letters + option.letters, option.sounds, oddness + kDoubling});
    oddness += kEachRank;
  }
  return choices;
}

}  // namespace

std::vector<Writing> write_name(const Speller& speller, const Sounds& sounds, size_t most,
                                const std::vector<KeptLetters>& kept) {
  constexpr double kSilentE = 0.7;
  std::vector<std::vector<Choice>> choices;
  for (size_t at = 0; at < sounds.size(); ++at) choices.push_back(choices_at(speller, sounds, at, kept));

  // The most natural spellings come off this queue first, and each is read back.
  using Partial = std::tuple<double, std::string, size_t>;
  std::priority_queue<Partial, std::vector<Partial>, std::greater<>> open;
  open.emplace(0, "", 0);
  std::vector<Writing> writings;
  std::set<std::string> tried;
  size_t exact = 0;
  for (size_t steps = 0; !open.empty() && steps < kMostSteps && writings.size() < kMostTried && exact < most; ++steps) {
    const auto [oddness, letters, written] = open.top();
    open.pop();
    if (written < sounds.size()) {
      for (const Choice& choice : choices[written])
        open.emplace(oddness + choice.oddness, letters + choice.letters, written + choice.sounds);
      continue;
    }
    if (letters.empty() || !tried.insert(letters).second) continue;
    writings.push_back({letters, edit_distance(sounds_of(speller.read(letters)), sounds), oddness});
    exact += writings.back().misread == 0 ? 1 : 0;
    if (writings.back().misread > 0 && sounds.back().kind == Sound::Kind::Consonant && !letters.ends_with('e'))
      open.emplace(oddness + kSilentE, letters + "e", written);
  }
  std::ranges::stable_sort(writings, {}, &Writing::misread);
  writings.resize(std::min(writings.size(), most));
  return writings;
}

}  // namespace onoma
