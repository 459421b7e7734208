#include "onoma/evolve/worn_spelling.h"

#include <algorithm>
#include <iterator>
#include <limits>

#include "onoma/base/edit_distance.h"
#include "onoma/evolve/respeller.h"
#include "onoma/phonetics/chart.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

using Ways = std::vector<std::string>;

bool is_consonant(const Sound& sound) { return sound.kind == Sound::Kind::Consonant; }
bool is_vowel_at(const Sounds& sounds, size_t at) {
  return at < sounds.size() && sounds[at].kind == Sound::Kind::Vowel;
}

Sounds consonants_of(Sounds sounds) {
  std::erase_if(sounds, [](const Sound& sound) { return !is_consonant(sound); });
  return sounds;
}

const KeptLetters* run_holding(const SpelledWord& word, std::optional<size_t> place) {
  const auto found = std::ranges::find_if(word.runs, [&](const KeptLetters& run) {
    return place && *place >= run.first && *place < run.first + run.sounds;
  });
  return found != word.runs.end() ? &*found : nullptr;
}

bool survives(const KeptLetters& run, const SpelledWord& old, const TracedWord& now, size_t at) {
  for (size_t step = 0; step < run.sounds; ++step) {
    if (at + step >= now.size() || now[at + step].origin != run.first + step ||
        now[at + step].sound != old.sounds[run.first + step])
      return false;
  }
  return true;
}

/// Whether the sounds on both sides of a surviving run are the ones that were there.
bool is_undisturbed(const KeptLetters& run, const SpelledWord& old, const TracedWord& now, size_t at) {
  const auto same = [&](size_t old_at, size_t now_at) {
    return old_at < old.sounds.size() && now_at < now.size() ? old.sounds[old_at] == now[now_at].sound
                                                             : old_at >= old.sounds.size() && now_at >= now.size();
  };
  return same(run.first - 1, at - 1) &&
         same(run.first + run.sounds, at + run.sounds);  // before the first wraps to past the last
}

/// What follows a consonant's own letters in its run: a silent e, or an apostrophe.
std::string silent_tail(const KeptLetters& run) {
  if (run.letters.ends_with("ge") || run.letters.ends_with("ce"))
    return "";  // that e only softened the letter before it
  const auto letters = split_letters(run.letters);
  return letters.size() > 1 && (letters.back() == "e" || !is_alphabetic(letters.back())) ? std::string(letters.back())
                                                                                         : "";
}

/// A double consonant needs a vowel before it, and no consonant after.
std::string fitted(const std::string& letters, const Sounds& sounds, size_t at) {
  const bool is_double =
      is_consonant(sounds[at]) && letters.size() == 2 && (letters[0] == letters[1] || letters == "ck");
  const bool has_room =
      is_vowel_at(sounds, at - 1) && (at + 1 == sounds.size() || is_vowel_at(sounds, at + 1) || letters == "ck");
  return is_double && !has_room ? letters.substr(1) : letters;
}

}  // namespace

std::string SpelledWord::letters() const {
  std::string all;
  for (const KeptLetters& run : runs) all += run.letters;
  return all;
}

WornSpeller::WornSpeller(const Spelling& spelling) : speller_(spelling) {
  std::ranges::transform(english_sounds(), std::back_inserter(writable_), &EnglishSound::sound);
  for (const std::string_view letter : chart().letters) writable_.push_back(read_sound(letter));
  std::erase_if(writable_, [&](const Sound& sound) { return !speller_.writes(sound); });
}

SpelledWord WornSpeller::first(std::string_view written, const Sounds& sounds) const {
  if (sounds.empty() || !speller_.try_to_read(written)) return {sounds};
  return {sounds, share_letters(speller_.read(written), sounds)};
}

Ways WornSpeller::ways_to_write(const Sound& sound) const {
  constexpr size_t kMostWays = 8;
  if (sound.kind == Sound::Kind::Tone || writable_.empty()) return {""};
  const Sound stand_in = speller_.writes(sound) ? sound : std::ranges::max(writable_, {}, [&](const Sound& other) {
    return likeness(sound, other);
  });
  Ways ways;
  for (const Speller::Option& option : speller_.options({&stand_in, 1})) {
    if (ways.size() < kMostWays && std::ranges::count(ways, option.letters) == 0) ways.push_back(option.letters);
  }
  return ways;
}

double WornSpeller::misreading(const SpelledWord& word) const {
  const Sounds read = speller_.try_to_read(word.letters()).value_or(Sounds());
  return static_cast<double>(edit_distance(read, word.sounds) +
                             edit_distance(consonants_of(read), consonants_of(word.sounds)));
}

SpelledWord WornSpeller::next(const SpelledWord& old, const TracedWord& now) const {
  SpelledWord word{sounds_of(now)};
  std::vector<Ways> choices;
  for (size_t at = 0; at < now.size(); at += word.runs.back().sounds) {
    const KeptLetters* run = run_holding(old, now[at].origin);
    const bool is_kept = run != nullptr && survives(*run, old, now, at);
    const bool is_lone_consonant = is_consonant(now[at].sound) && (!is_kept || run->sounds == 1);
    Ways& ways = choices.emplace_back();
    if (is_kept) ways.push_back(run->letters);
    if (!is_kept || (is_lone_consonant && !is_undisturbed(*run, old, now, at))) {
      const bool has_tail =
          is_lone_consonant && run != nullptr && run->sounds == 1 && !is_vowel_at(word.sounds, at + 1);
      for (const std::string& way : ways_to_write(now[at].sound))
        ways.push_back(way + (has_tail ? silent_tail(*run) : ""));
      for (std::string& way : ways) way = fitted(way, word.sounds, at);
    }
    word.runs.push_back({at, is_kept ? run->sounds : 1, ways.front()});
  }
  // A plainer way wins unless another reads better. A kept consonant gives way only if it would itself be misread.
  for (size_t index = 0; index < choices.size(); ++index) {
    if (choices[index].size() == 1) continue;
    const double each_rank = is_consonant(word.sounds[word.runs[index].first]) ? 1.1 : 0.15;
    double least = std::numeric_limits<double>::infinity();
    std::string best;
    for (size_t rank = 0; rank < choices[index].size(); ++rank) {
      const std::string& way = choices[index][rank];
      word.runs[index].letters = way;
      const double cost = misreading(word) + (rank > 0 ? each_rank + 0.01 * static_cast<double>(rank) : 0) +
                          (count_letters(way) > 2 && rank > 0 ? 1 : 0);
      if (cost >= least) continue;
      least = cost;
      best = way;
    }
    word.runs[index].letters = best;
  }
  return word;
}

}  // namespace onoma
