#include "onoma/review/findings.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <tsl/robin_map.h>

#include "onoma/phonetics/ipa.h"
#include "onoma/rules/screen.h"
#include "onoma/text/letters.h"
#include "onoma/text/random.h"

namespace onoma {
namespace {

/// A name is confusable with an earlier one that offers a key which it seeks. So no pairs need be compared.
struct Keys {
  std::vector<std::string> offered;
  std::vector<std::string> sought;

  void add(const std::string& key) {
    offered.push_back(key);
    sought.push_back(key);
  }
};

/// The same letters apart from accents, spaces and look-alikes; or in a long name, one slip after the first letter.
void add_looks(const std::string& name, Keys& keys) {
  constexpr size_t kShortestToMisread = 6;
  std::string plain;
  for (const auto letter : split_letters(name)) {
    const bool is_digit = letter[0] >= '0' && letter[0] <= '9';
    if (is_alphabetic(letter) || is_digit) plain += unaccented(letter);
  }
  if (plain.empty()) return;
  keys.add("eye " + plain);
  for (const auto& [pair, single] : {std::pair("rn", "m"), {"vv", "w"}, {"cl", "d"}}) {
    if (const size_t at = plain.find(pair); at != std::string::npos)
      keys.add("eye " + std::string(plain).replace(at, 2, single));
  }
  const std::vector<std::string_view> letters = split_letters(plain);
  if (letters.size() < kShortestToMisread) return;
  keys.offered.push_back("whole " + plain);
  keys.sought.push_back("shortened " + plain);
  for (size_t at = 1, offset = letters[0].size(); at < letters.size(); offset += letters[at++].size()) {
    const std::string_view head = std::string_view(plain).substr(0, offset);
    const std::string_view tail = std::string_view(plain).substr(offset + letters[at].size());
    keys.add(fmt::format("changed {}?{}", head, tail));
    keys.offered.push_back(fmt::format("shortened {}{}", head, tail));
    keys.sought.push_back(fmt::format("whole {}{}", head, tail));
    if (at + 1 < letters.size())
      keys.sought.push_back(
          fmt::format("whole {}{}{}{}", head, letters[at + 1], letters[at], tail.substr(letters[at + 1].size())));
  }
}

/// The same sounds; or in a name that is not short, the same but for one vowel, one nasal or one consonant's voicing.
void add_sounds(const Sounds& sounds, Keys& keys) {
  constexpr size_t kShortestToMishear = 5;
  if (sounds.empty()) return;
  keys.add("ear " + ipa_of(sounds));
  for (size_t at = 0; at < sounds.size() && sounds.size() >= kShortestToMishear; ++at) {
    const Sound& sound = sounds[at];
    const bool by_class = sound.kind != Sound::Kind::Consonant || sound.manner == Manner::Nasal;
    const std::string blurred = sound.kind == Sound::Kind::Vowel
                                    ? "vowel"
                                    : fmt::format("{}{}{}", class_of(sound), by_class ? 0 : sound.place, sound.lateral);
    keys.add(fmt::format("near {} <{}> {}", ipa_of(std::span(sounds).first(at)), blurred,
                         ipa_of(std::span(sounds).subspan(at + 1))));
  }
}

Sounds hear(const std::string& name, const Phonetics& phonetics, const Speller& speller) {
  if (auto stored = phonetics.stored_sounds(name)) return *std::move(stored);
  // A table skips digits, so names that differ only in a number would sound the same.
  if (name.find_first_of("0123456789") != std::string::npos) return {};
  try {
    return sounds_of(speller.read(name));
  } catch (const Error&) {
    return {};  // a name in another script is judged by eye alone
  }
}

}  // namespace

std::string_view Finding::kind_name() const {
  return std::array{"offensive", "duplicate", "confusable"}[static_cast<size_t>(kind)];
}

std::string Finding::text() const {
  if (kind == Kind::Offensive) return fmt::format("{} holds the word \"{}\"", name, with);
  return fmt::format("{} {} {}", name, kind == Kind::Duplicate ? "repeats" : "may be confused with", with);
}

std::vector<Finding> review(std::span<const std::string> names, const Phonetics& phonetics, const Task& task) {
  const Speller speller(phonetics.spelling_for(phonetics.language));
  tsl::robin_map<std::string, size_t> first_written;
  tsl::robin_map<uint64_t, size_t> first_offered;
  std::vector<Finding> findings;
  for (size_t index = 0; index < names.size(); ++index) {
    task.tick(index, names.size());
    const std::string& name = names[index];
    if (const auto [first, is_new] = first_written.try_emplace(caseless(name), index); !is_new) {
      findings.push_back({Finding::Kind::Duplicate, name, names[first->second]});
      continue;
    }
    if (const auto word = offensive_word_in(name)) findings.push_back({Finding::Kind::Offensive, name, *word});
    if (count_letters(name) > kLongestName) continue;
    Keys keys;
    add_looks(name, keys);
    add_sounds(hear(name, phonetics, speller), keys);
    size_t earliest = index;
    for (const std::string& key : keys.sought) {
      if (const auto found = first_offered.find(Hash{}(key)); found != first_offered.end())
        earliest = std::min(earliest, found->second);
    }
    if (earliest < index) findings.push_back({Finding::Kind::Confusable, name, names[earliest]});
    for (const std::string& key : keys.offered) first_offered.try_emplace(Hash{}(key), index);
  }
  return findings;
}

}  // namespace onoma
