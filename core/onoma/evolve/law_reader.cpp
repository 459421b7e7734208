#include "onoma/evolve/law_reader.h"

#include <algorithm>
#include <exception>
#include <initializer_list>
#include <map>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "onoma/base/edit_distance.h"
#include "onoma/base/strings.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

using Text = std::string_view;  // always a view of the whole, so that a fault can be placed
using Kind = Slot::Option::Kind;

constexpr size_t kLongestLine = 1000;
constexpr size_t kLargestClass = 500;

bool is_nothing(Text item) { return item == "∅" || item == "0" || item == "Ø"; }
bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

std::string class_in_words(const std::string& name) {
  const bool of_vowels =
      name == "short" || name == "long" || name == "front" || name == "back" || name.ends_with("stressed");
  return fmt::format("{} {}{}", name == "affricate" || name == "unstressed" ? "an" : "a", name,
                     of_vowels                   ? " vowel"
                     : name.starts_with("voice") ? " consonant"
                                                 : "");
}

/// The texts on either side of the first of `marks` that is there.
std::optional<std::pair<Text, Text>> parted(Text text, std::initializer_list<Text> marks) {
  for (const Text mark : marks) {
    if (const size_t at = text.find(mark); at != Text::npos)
      return std::pair(text.substr(0, at), text.substr(at + mark.size()));
  }
  return std::nullopt;
}

class Reader {
 public:
  Reader(Text whole, Medium medium) : whole_(whole), medium_(medium) {}

  Laws read() {
    for (Text line : split(whole_, "\r\n")) {
      line = trim(line.substr(0, line.find("//")));
      try {
        if (!line.empty()) read_line(line);
      } catch (const Refusal& refusal) {
        laws_.faults.push_back(refusal.fault);
      }
    }
    return std::move(laws_);
  }

 private:
  struct Refusal : std::exception {
    explicit Refusal(LawFault its_fault) : fault(std::move(its_fault)) {}
    LawFault fault;
  };

  size_t offset_of(Text part) const { return static_cast<size_t>(part.data() - whole_.data()); }

  [[noreturn]] void fail(Text part, std::string message) const {
    throw Refusal({offset_of(part), offset_of(part) + part.size(), std::move(message)});
  }

  void read_line(Text line) {
    if (line.size() > kLongestLine) fail(line, fmt::format("a line may be {} bytes long at most.", kLongestLine));
    const auto sides = parted(line, {"->", "=>", "→", ">"});
    const Text first_word = line.substr(0, line.find_first_of(" \t:"));
    if (caseless(first_word) == "era" && !(sides && trim(sides->first) == first_word)) {
      const Text name = line.substr(first_word.size());
      return begin_era(line, tidy(name.substr(name.starts_with(':') ? 1 : 0)));
    }
    if (sides) return read_law(line, sides->first, sides->second);
    if (const auto definition = parted(line, {"="})) return define(line, trim(definition->first), definition->second);
    fail(line, "this should be a law, such as p > b / V _ V, a class, such as P = p t k, or era and its name.");
  }

  void begin_era(Text line, const std::string& name) {
    if (laws_.eras.size() == Laws::kMostEras)
      fail(line, fmt::format("a history may have {} eras at most.", Laws::kMostEras));
    laws_.eras.push_back({name.empty() ? fmt::format("Era {}", laws_.eras.size() + 1) : name});
  }

  void define(Text line, Text name, Text members) {
    if (name.empty() || name.find_first_of(" \t,#_/{}[]()") != Text::npos)
      fail(line, "a class has a name of one word, as in P = p t k.");
    std::vector<Text> items = expanded(items_of(members));
    if (items.empty()) fail(line, "list the class's sounds after the =.");
    slot_of(items);
    classes_[name] = std::move(items);
  }

  /// The pieces between spaces and commas. Those within brackets stay together.
  std::vector<Text> items_of(Text text) const {
    std::vector<Text> items;
    size_t start = 0;
    for (size_t at = 0; at <= text.size(); ++at) {
      if (at < text.size() && Text("{[(").find(text[at]) != Text::npos) at = closing_of(text, at);
      if (at < text.size() && Text(" \t,").find(text[at]) == Text::npos) continue;
      if (at > start) items.push_back(text.substr(start, at - start));
      start = at + 1;
    }
    return items;
  }

  size_t closing_of(Text text, size_t opening) const {
    const char bracket = "}])"[Text("{[(").find(text[opening])];
    const size_t at = text.find(bracket, opening);
    if (at == Text::npos) fail(text.substr(opening, 1), fmt::format("this has no {} to close it.", bracket));
    return at;
  }

  /// With the members of each class, and of each choice in brackets, in its place.
  std::vector<Text> expanded(const std::vector<Text>& items) const {
    std::vector<Text> all;
    for (const Text item : items) {
      std::vector<Text> members{item};
      if (classes_.contains(item)) members = classes_.at(item);
      if ((item[0] == '{' || item[0] == '[') && closing_of(item, 0) == item.size() - 1)
        members = expanded(items_of(item.substr(1, item.size() - 2)));
      all.insert(all.end(), members.begin(), members.end());
      if (all.size() > kLargestClass) fail(item, fmt::format("a list may have {} sounds at most.", kLargestClass));
    }
    return all;
  }

  /// Empty if the item names none.
  static std::string built_in_class(Text item) {
    if (item == "V" || item == "C") return item == "V" ? "vowel" : "consonant";
    std::string name = lower_case(item);
    if (!is_built_in_class(name) && name.ends_with('s')) name.pop_back();
    return is_built_in_class(name) ? name : "";
  }

  Sounds sounds_in(Text item) const {
    if (is_capital(item[0]))
      fail(item,
           fmt::format(
               "there is no class called {0}. Define it above, as in {0} = p t k, or write a sound in lower case.",
               item));
    if (const size_t at = item.find_first_of("#_/>={}[]()*"); at != Text::npos)
      fail(item.substr(at, 1), fmt::format("{} cannot stand here.", item[at]));
    for (const Text known : sound_classes()) {
      if (item.size() >= 4 && known.size() >= 5 && medium_ == Medium::Speech && edit_distance(item, known) == 1)
        fail(item, fmt::format("there is no class called {}. Did you mean {}?", item, known));
    }
    try {
      Sounds sounds = medium_ == Medium::Letters ? letters_as_sounds(item) : read_ipa(item);
      if (sounds.empty()) fail(item, "this is no sound.");
      return sounds;
    } catch (const Error& error) {
      fail(item, error.cause);
    }
  }

  Slot slot_of(const std::vector<Text>& items) const {
    Slot slot;
    std::vector<std::string> words;
    for (const Text item : expanded(items)) {
      if (const std::string name = built_in_class(item); !name.empty()) {
        slot.options.push_back({Kind::Class, name});
        words.push_back(class_in_words(name));
      } else if (item == "#") {
        slot.options.push_back({Kind::Edge, ""});
        words.emplace_back("the word's edge");
      } else if (is_nothing(item)) {
        slot.optional = true;
      } else {
        slot.options.push_back({Kind::Symbols, ""});
        for (const Sound& sound : sounds_in(item)) slot.options.back().text += untied(sound.symbol);
        words.emplace_back(item);
      }
    }
    for (size_t at = 0; at < words.size(); ++at)
      slot.words += (at == 0 ? "" : at + 1 == words.size() ? " or " : ", ") + words[at];
    return slot;
  }

  /// An item is a class's name, or else a run of sounds, classes of one capital letter, edges and brackets.
  void append_slots(Text item, Slots& pattern) const {
    if (classes_.contains(item) || !built_in_class(item).empty()) return pattern.push_back(slot_of({item}));
    const auto stands_alone = [](char letter) { return is_capital(letter) || Text("#{[(").find(letter) != Text::npos; };
    for (size_t at = 0, end = 0; at < item.size(); at = end) {
      const bool is_bracket = Text("{[(").find(item[at]) != Text::npos;
      end = is_bracket ? closing_of(item, at) + 1 : at + 1;
      while (!stands_alone(item[at]) && end < item.size() && !stands_alone(item[end])) ++end;
      const Text piece = item.substr(at, end - at);
      pattern.push_back(slot_of(is_bracket ? items_of(piece.substr(1, piece.size() - 2)) : std::vector{piece}));
      if (pattern.back().options.empty()) fail(piece, "this should hold a sound or a class.");
      pattern.back().optional |= item[at] == '(';
    }
  }

  Slots pattern_of(Text text) const {
    Slots pattern;
    for (const Text item : items_of(text)) append_slots(item, pattern);
    return pattern;
  }

  Shift shift_of(Text from, Text to) const {
    Shift shift{.to_class = built_in_class(to),
                .from_text = std::string(is_nothing(from) ? "∅" : from),
                .to_text = std::string(is_nothing(to) ? "∅" : to)};
    if (const size_t edge = from.find('#'); edge != Text::npos)
      fail(from.substr(edge, 1), "a word's edge goes after the /, as in m > n / _ #.");
    if (!is_nothing(from)) append_slots(from, shift.from);
    if (!shift.from.empty() && std::ranges::all_of(shift.from, &Slot::optional))
      fail(from, "some part of what changes must be there.");
    if (!shift.to_class.empty() && (shift.from.empty() || medium_ == Medium::Letters ||
                                    shift.to_class.ends_with("stressed") || shift.to_class == "tone"))
      fail(to, "name the sound that it becomes, and not a class.");
    if (shift.to_class.empty() && !is_nothing(to)) shift.to = sounds_in(to);
    return shift;
  }

  void read_setting(Text setting, SoundLaw& law) const {
    const auto sides = parted(setting, {"_"});
    if (!sides) fail(setting, "put _ where the sound stands, as in V _ V.");
    // Some write a longer blank.
    const Text right = sides->second.substr(std::min(sides->second.find_first_not_of('_'), sides->second.size()));
    law.left = pattern_of(sides->first);
    law.right = pattern_of(right);
    law.setting_text = tidy(fmt::format("{} _ {}", sides->first, right));
  }

  void read_law(Text line, Text from_side, Text rest) {
    if (++laws_read_ > Laws::kMostLaws) fail(line, fmt::format("a history may have {} laws at most.", Laws::kMostLaws));
    SoundLaw law{.offset = offset_of(line)};
    const auto setting = parted(rest, {"/"});
    const Text to_side = setting ? setting->first : rest;
    if (const size_t at = to_side.find('_'); at != Text::npos)
      fail(to_side.substr(at, 1), "put / before the setting, as in p > b / V _ V.");
    std::vector<Text> to = expanded(items_of(to_side));
    std::vector<Text> from = to.size() > 1 ? expanded(items_of(from_side)) : items_of(from_side);
    if (from.empty()) from = {"∅"};
    if (to.empty()) to = {"∅"};
    if (to.size() > 1 && to.size() != from.size()) {
      fail(trim(to_side),
           fmt::format("lists map in step, but this has {} for {}. Write a run of sounds with no spaces.", to.size(),
                       from.size()));
    }
    for (size_t at = 0; at < from.size(); ++at) law.shifts.push_back(shift_of(from[at], to[to.size() > 1 ? at : 0]));
    if (setting) read_setting(trim(setting->second).empty() ? line : trim(setting->second), law);
    if (std::ranges::any_of(from, is_nothing)) {
      if (from.size() > 1 || is_nothing(to[0]))
        fail(line, "a law that adds a sound has ∅ alone on its left, and the sound on its right.");
      if (law.left.empty() && law.right.empty()) fail(line, "say where the sound is added, as in ∅ > e / # _ s.");
    }
    if (laws_.eras.empty()) begin_era(line, "");
    laws_.eras.back().laws.push_back(std::move(law));
  }

  Text whole_;
  Medium medium_;
  std::map<Text, std::vector<Text>> classes_;
  size_t laws_read_ = 0;
  Laws laws_;
};

}  // namespace

Laws read_laws(std::string_view text, Medium medium) { return Reader(text, medium).read(); }

std::vector<Era> read_faultless_laws(const TextFile& file, Medium medium) {
  Laws laws = read_laws(file.text, medium);
  if (!laws.faults.empty()) file.fail(laws.faults.front().begin, laws.faults.front().message);
  return std::move(laws.eras);
}

std::string write_laws(const std::vector<Era>& eras) {
  std::string text;
  for (const Era& era : eras) {
    text += fmt::format("{}era {}\n", text.empty() ? "" : "\n", era.name);
    for (const SoundLaw& law : era.laws) text += law.text() + '\n';
  }
  return text;
}

Sounds letters_as_sounds(std::string_view word) {
  Sounds sounds = read_letters(word);
  bool stressed = true;
  for (Sound& sound : sounds) {
    sound.symbol = lower_case(sound.written);
    if (sound.kind == Sound::Kind::Other && is_alphabetic(sound.written))
      sound.kind = is_vowel(sound.written) ? Sound::Kind::Vowel : Sound::Kind::Consonant;
    if (sound.kind == Sound::Kind::Vowel) sound.stressed = std::exchange(stressed, false);
  }
  return sounds;
}

}  // namespace onoma
