#include "onoma/evolve/sound_law.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/phonetics/likeness.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

enum class Way : uint8_t { Leftwards, Rightwards };

bool belongs(const Sound& sound, std::string_view name) {
  if (name == "stressed" || name == "unstressed")
    return sound.kind == Sound::Kind::Vowel && sound.stressed == (name == "stressed");
  return is_in_class(sound, name);
}

/// A word, in which patterns are sought. Places lie between its sounds, from 0 to its size.
class Matcher {
 public:
  explicit Matcher(const TracedWord& word) : word_(word) {
    for (const TracedSound& each : word) symbols_.push_back(untied(each.sound.symbol));
  }

  /// Every place at which the pattern can end, if it starts at `place`.
  std::set<size_t> ends_of(const Slots& pattern, size_t place, Way way) const {
    std::set<size_t> places{place};
    for (size_t step = 0; step < pattern.size() && !places.empty(); ++step) {
      const Slot& slot = pattern[way == Way::Rightwards ? step : pattern.size() - 1 - step];
      std::set<size_t> next = slot.optional ? places : std::set<size_t>();
      for (const size_t start : places) {
        for (const Slot::Option& option : slot.options) {
          if (const auto end = end_of(option, start, way)) next.insert(*end);
        }
      }
      places = std::move(next);
    }
    return places;
  }

 private:
  std::optional<size_t> end_of(const Slot::Option& option, size_t place, Way way) const {
    const bool rightwards = way == Way::Rightwards;
    const size_t edge = rightwards ? word_.size() : 0;
    if (option.kind == Slot::Option::Kind::Edge) return place == edge ? std::optional(place) : std::nullopt;
    for (std::string_view rest = option.text; place != edge;) {
      const size_t at = rightwards ? place : place - 1;
      place = rightwards ? place + 1 : place - 1;
      if (option.kind == Slot::Option::Kind::Class)
        return belongs(word_[at].sound, option.text) ? std::optional(place) : std::nullopt;
      const std::string& symbol = symbols_[at];
      if (!(rightwards ? rest.starts_with(symbol) : rest.ends_with(symbol))) break;
      rest = rest.substr(rightwards ? symbol.size() : 0, rest.size() - symbol.size());
      if (rest.empty()) return place;
    }
    return std::nullopt;
  }

  const TracedWord& word_;
  std::vector<std::string> symbols_;
};

struct Match {
  const Shift* shift = nullptr;
  size_t end = 0;
};

Match longest_match(const SoundLaw& law, const Matcher& matcher, size_t place) {
  Match best;
  for (const Shift& shift : law.shifts) {
    for (const size_t end : matcher.ends_of(shift.from, place, Way::Rightwards)) {
      const bool is_longer = best.shift == nullptr || end > best.end;
      if (is_longer && !matcher.ends_of(law.right, end, Way::Rightwards).empty()) best = {&shift, end};
    }
  }
  return best.shift != nullptr && !matcher.ends_of(law.left, place, Way::Leftwards).empty() ? best : Match();
}

/// Of the sounds of English, unless the sound is in the class already.
Sound nearest_in_class(const Sound& sound, const std::string& name) {
  if (is_in_class(sound, name)) return sound;
  return std::ranges::max(english_sounds(), {},
                          [&](const EnglishSound& english) {
                            return is_in_class(english.sound, name) ? likeness(sound, english.sound) : -2 * kOnePoint;
                          })
      .sound;
}

/// What takes the place of `old`. A sound that is still there keeps its origin, and the first vowel takes any stress.
TracedWord outcome_of(const Shift& shift, std::span<const TracedSound> old) {
  TracedWord made;
  for (const Sound& sound : shift.to) made.push_back({sound});
  for (const TracedSound& each : shift.to_class.empty() ? old.first(0) : old)
    made.push_back({nearest_in_class(each.sound, shift.to_class)});
  bool stressed = std::ranges::any_of(old, [](const TracedSound& each) { return each.sound.stressed; });
  for (size_t at = 0; at < made.size(); ++at) {
    if (at < old.size()) made[at].origin = old[at].origin;
    if (made[at].sound.kind == Sound::Kind::Vowel) made[at].sound.stressed = std::exchange(stressed, false);
  }
  return made;
}

std::string symbols_of(std::span<const TracedSound> sounds) {
  std::string text;
  for (const TracedSound& each : sounds) text += each.sound.symbol;
  return text;
}

}  // namespace

bool is_built_in_class(std::string_view name) {
  return name == "stressed" || name == "unstressed" || std::ranges::count(sound_classes(), name) > 0;
}

std::string untied(std::string symbol) {
  if (const size_t tie = symbol.find(kTie); tie != std::string::npos) symbol.erase(tie, kTie.size());
  return symbol;
}

TracedWord traced(const Sounds& word) {
  TracedWord made;
  for (const Sound& sound : word) made.push_back({sound, made.size()});
  return made;
}

Sounds sounds_of(const TracedWord& word) {
  Sounds sounds;
  std::ranges::transform(word, std::back_inserter(sounds), &TracedSound::sound);
  return sounds;
}

std::vector<LawChange> apply_law(const SoundLaw& law, TracedWord& word) {
  if (word.empty()) return {};
  const Matcher matcher(word);
  std::vector<LawChange> changes;
  TracedWord changed;
  for (size_t place = 0; place <= word.size();) {
    const auto [shift, end] = longest_match(law, matcher, place);
    if (shift != nullptr) {
      const auto old = std::span(word).subspan(place, end - place);
      const TracedWord made = outcome_of(*shift, old);
      changed.insert(changed.end(), made.begin(), made.end());
      if (symbols_of(old) != symbols_of(made)) {
        const std::string cause = fmt::format("{} → {}{}{}", shift->from_text, shift->to_text,
                                              law.setting_text.empty() ? "" : " / ", law.setting_text);
        changes.push_back({symbols_of(old), symbols_of(made), cause, law.offset});
      }
    }
    if (end <= place && place < word.size()) changed.push_back(word[place]);
    place = std::max(end, place + 1);
  }
  if (changed.empty()) return {};
  if (changed.size() > std::max(word.size(), kLongestName))
    throw Error(fmt::format("The law {} makes a word of over {} sounds.", in_quotes(law.text()), kLongestName));
  word = std::move(changed);
  return changes;
}

}  // namespace onoma
