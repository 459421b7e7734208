#include "onoma/phonetics/respelling.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/phonetics/chart.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/phonetics/likeness.h"
#include "onoma/phonetics/syllables.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// Keeps apart two spellings that would be read as a third: the t and h of "t.h".
constexpr char kSeparator = '.';

struct Entry {
  Sound sound;
  std::string_view open;    ///< at the end of a syllable
  std::string_view closed;  ///< before a consonant
  std::string example;
};

/// The key for one accent.
class Key {
 public:
  explicit Key(Accent accent) {
    for (const auto& row : chart().rows_of("respell")) {
      const auto forms = split(accent == Accent::Continental && row[3] != "=" ? row[3] : row[2], ",");
      const std::vector<std::string> example(row.begin() + 4, row.end());
      entries_.push_back({read_sound(row[1]), forms.front(), forms.back(), join(example, " ")});
    }
    for (const Entry& entry : entries_) {
      by_symbol_.emplace(entry.sound.symbol, &entry);
      by_spelling_.emplace(entry.open, &entry);
      by_spelling_.emplace(entry.closed, &entry);
    }
    for (const auto& row : chart().rows_of("respell-also"))
      by_spelling_.emplace(row[1], by_symbol_.at(std::string(row[2])));
    for (const auto& row : chart().rows_of("respell-as")) {
      for (const auto other : std::span(row).subspan(2)) by_symbol_.emplace(other, by_symbol_.at(std::string(row[1])));
    }
    if (accent == Accent::English) by_spelling_.erase("ts");  // which is two sounds in English
  }
  Key(const Key&) = delete;
  Key& operator=(const Key&) = delete;

  /// The entries that a sound is written by: its own, those of its letters, or the nearest.
  void append_entries(const Sound& sound, std::vector<const Entry*>& entries) const {
    if (sound.kind != Sound::Kind::Vowel && sound.kind != Sound::Kind::Consonant) return;
    if (const auto own = by_symbol_.find(sound.symbol); own != by_symbol_.end()) return entries.push_back(own->second);
    const auto likeness_to = [&](const Entry& entry) {
      // A plain spelling is worth more to an actor than a shade of sound.
      constexpr Points kForPlainLetters = kOnePoint / 20;
      return entry.sound.kind != sound.kind
                 ? -kOnePoint
                 : likeness(sound, entry.sound) + (is_ascii(entry.open) ? kForPlainLetters : 0);
    };
    const Sounds letters = letters_of_sound(sound);
    // English has a diphthong like ai or ou, but none like ia or eu.
    const bool is_foreign =
        sound.diphthong && (sound.to.height > sound.from.height + 1 ||
                            (sound.from.height < 4.5F && sound.from.backness + 1 < sound.to.backness));
    if (letters.size() > 1 && (is_foreign || !sound.diphthong)) {
      for (const Sound& letter : letters) append_entries(letter, entries);
    } else if (letters.size() == 1 && letters[0] != sound && !sound.is_long) {
      append_entries(letters[0], entries);
    } else {
      entries.push_back(&*std::ranges::max_element(entries_, {}, likeness_to));
    }
  }

  /// The longest spelling that `text` starts with, and its entry. Null if there is none.
  std::pair<size_t, const Entry*> first_of(std::string_view text) const {
    constexpr size_t kLongestSpelling = 5;
    for (size_t size = std::min(text.size(), kLongestSpelling); size > 0; --size) {
      if (const auto found = by_spelling_.find(text.substr(0, size)); found != by_spelling_.end())
        return {size, found->second};
    }
    return {0, nullptr};
  }

  const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
  std::map<std::string, const Entry*> by_symbol_;
  std::map<std::string_view, const Entry*> by_spelling_;  // the first entry that has it
};

const Key& key_for(Accent accent) {
  static const Key english(Accent::English);
  static const Key continental(Accent::Continental);
  return accent == Accent::English ? english : continental;
}

/// A reader takes a short vowel as short only if a consonant follows it, so that it borrows one: "ish-ee", not
/// "i-shee".
bool borrows_a_consonant(Syllable syllable, Syllable next) {
  constexpr std::array<std::string_view, 6> kChecked{"ɪ", "æ", "ɒ", "ʌ", "ʊ", "ɛ"};
  const Sound& first = next.front();
  const bool can_close = !is_nucleus(first) && !first.rhotic && first.manner != Manner::Glide && first.place < 6;
  return can_close && std::ranges::count(kChecked, syllable.back().symbol) > 0;
}

std::string spell_syllable(Syllable syllable, const Key& key) {
  std::vector<const Entry*> entries;
  for (const Sound& sound : syllable) key.append_entries(sound, entries);
  std::string text;  // from the end, since what follows a spelling decides how it is read
  for (const Entry* entry : std::views::reverse(entries)) {
    const std::string_view spelling = text.empty() ? entry->open : entry->closed;
    text.insert(0, spelling);
    if (key.first_of(text).first > spelling.size()) text.insert(spelling.size(), 1, kSeparator);
  }
  return is_stressed(syllable) ? upper_case(text) : text;
}

std::string respell_word(const SpokenWord& word) {
  std::vector<Syllable> syllables = syllables_of(word.sounds);
  std::vector<std::string> spelled;
  for (size_t index = 0; index < syllables.size(); ++index) {
    Syllable own = syllables[index];
    if (index + 1 < syllables.size() && borrows_a_consonant(own, syllables[index + 1])) {
      Syllable& next = syllables[index + 1];
      own = {own.data(), own.size() + 1};
      // A stressed syllable keeps its consonant too.
      if (!is_stressed(next)) next = next.subspan(1);
    }
    spelled.push_back(spell_syllable(own, key_for(word.accent)));
  }
  return join(spelled, "-");
}

Sounds read_syllable(std::string_view written, const Key& key, bool stands_alone) {
  const std::string text = caseless(written);
  Sounds sounds;
  for (size_t at = 0; at < text.size();) {
    if (text[at] == kSeparator) {
      ++at;
      continue;
    }
    const auto [size, entry] = key.first_of(std::string_view(text).substr(at));
    if (entry == nullptr) {
      throw Error(fmt::format("{} in {} is not in the key to respellings. Write as in ish-ee-REH.",
                              in_quotes(split_letters(std::string_view(text).substr(at)).front()), in_quotes(written)));
    }
    sounds.push_back(entry->sound);
    at += size;
  }
  if (std::ranges::none_of(sounds, is_nucleus)) {
    const auto y = std::ranges::find(sounds, "j", &Sound::symbol);
    const auto hummed = std::ranges::find_if(sounds, [](const Sound& sound) { return sound.manner >= Manner::Nasal; });
    if (y != sounds.end()) {
      *y = read_sound("aɪ");  // as in "my"
    } else if (hummed != sounds.end() && !stands_alone) {
      *hummed = read_sound(hummed->symbol + "\u0329");
    }
  }
  const auto nucleus = std::ranges::find_if(sounds, is_nucleus);
  if (nucleus != sounds.end()) nucleus->stressed = written == upper_case(written);
  return sounds;
}

SpokenWord read_word(std::string_view text, Accent accent) {
  SpokenWord word{{}, accent};
  const auto syllables = split(text, "-");
  for (const auto syllable : syllables) {
    for (Sound& sound : read_syllable(syllable, key_for(accent), syllables.size() == 1)) {
      const bool is_doubled = !word.sounds.empty() && word.sounds.back() == sound && !is_nucleus(sound);
      if (!is_doubled) word.sounds.push_back(std::move(sound));
    }
  }
  if (syllables.size() > 1) place_stress(word.sounds, StressRule::First);
  return word;
}

template <class Wanted>
std::vector<KeyEntry> entries_of_key(Wanted wanted) {
  std::vector<KeyEntry> listed;
  std::set<std::pair<std::string_view, std::string>> met;
  for (size_t index = 0; index < key_for(Accent::English).entries().size(); ++index) {
    for (const Accent accent : {Accent::English, Accent::Continental}) {
      const Entry& entry = key_for(accent).entries()[index];
      if (!wanted(entry) || !met.emplace(entry.open, entry.sound.symbol).second) continue;
      const std::string spellings =
          entry.open == entry.closed ? std::string(entry.open) : fmt::format("{}, {}", entry.open, entry.closed);
      listed.push_back({spellings, entry.sound.symbol, entry.example});
    }
  }
  std::ranges::stable_sort(listed, {}, [](const KeyEntry& entry) { return sort_key(entry.spellings); });
  return listed;
}

}  // namespace

std::string respell(const Pronunciation& said) {
  std::string text;
  for (const SpokenWord& word : said.words) text.append(text.empty() ? "" : " ").append(respell_word(word));
  return text;
}

std::string read_respelling(std::string_view text, const Pronunciation& usual) {
  std::string tidied = tidy(text);
  if (count_letters(tidied) > kMostSounds)
    throw Error(
        fmt::format("{} is over the limit of {} letters for a respelling.", in_quotes(text), grouped(kMostSounds)));
  for (const std::string_view dash : {"‐", "‑", "–", "—", "·"}) {  // as word processors and dictionaries part syllables
    for (size_t at = tidied.find(dash); at != std::string::npos; at = tidied.find(dash, at))
      tidied.replace(at, dash.size(), "-");
  }
  std::vector<SpokenWord> words;
  for (const auto written : split(tidied, " ,")) {
    const Accent accent =
        usual.words.empty() ? Accent::English : usual.words[std::min(words.size(), usual.words.size() - 1)].accent;
    SpokenWord word = read_word(written, accent);
    if (!word.sounds.empty()) words.push_back(std::move(word));
  }
  return stressed_ipa(words);
}

std::vector<KeyEntry> respelling_key() {
  return entries_of_key([](const Entry&) { return true; });
}

std::vector<KeyEntry> respelling_key(std::span<const Pronunciation> names) {
  std::set<const Entry*> used;
  for (const Pronunciation& name : names) {
    std::vector<const Entry*> entries;
    for (const SpokenWord& word : name.words) {
      for (const Sound& sound : word.sounds) key_for(word.accent).append_entries(sound, entries);
    }
    used.insert(entries.begin(), entries.end());
  }
  return entries_of_key([&](const Entry& entry) { return used.contains(&entry); });
}

}  // namespace onoma
