#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/phonetics/sound.h"

namespace onoma {

/// What laws work on. Letters are held as sounds, one for each.
enum class Medium : uint8_t { Speech, Letters };

/// Whether a law may use this name for a class: one of sound_classes, "stressed" or "unstressed".
bool is_built_in_class(std::string_view name);

/// What may stand at one place in a word.
struct Slot {
  struct Option {
    enum class Kind : uint8_t { Symbols, Class, Edge };

    Kind kind;
    std::string text;  ///< symbols run together with no ties, which match one sound or several; or a built-in class

    bool operator==(const Option&) const = default;
  };

  std::vector<Option> options;
  bool optional = false;
  std::string words;  ///< "a vowel", "p or t"
};

/// Empty matches anywhere.
using Slots = std::vector<Slot>;

/// One of the changes that a law makes in step.
struct Shift {
  Slots from;            ///< empty if `to` is added
  Sounds to;             ///< empty if `from` is dropped
  std::string to_class;  ///< in place of `to`: the sound of this built-in class that is most like the old one
  std::string from_text;
  std::string to_text;
};

/// from > to / left _ right.
struct SoundLaw {
  std::vector<Shift> shifts;
  Slots left;
  Slots right;
  std::string setting_text;  ///< "V _ #", or empty
  size_t offset = 0;         ///< of its line

  /// "p t > b d / V _ V", which read_laws takes back.
  std::string text() const;

  /// "p and t become b and d between vowels".
  std::string in_words() const;
};

/// A sound, and its place in the word as that was before some laws.
struct TracedSound {
  Sound sound;
  std::optional<size_t> origin;  ///< none if it was added
};
using TracedWord = std::vector<TracedSound>;

TracedWord traced(const Sounds& word);
Sounds sounds_of(const TracedWord& word);

struct LawChange {
  std::string from;   ///< empty if something was added
  std::string to;     ///< empty if something was dropped
  std::string cause;  ///< "t → d / V _ V"
  size_t law_offset;
};

/// Makes the change at every place at once, judging each by the word as it was. Where shifts overlap, the leftmost
/// wins, and then the longest. A word that would vanish is spared. Throws Error if it would grow too long for a name.
std::vector<LawChange> apply_law(const SoundLaw& law, TracedWord& word);

/// A sound's symbol as Slot::Option holds it.
std::string untied(std::string symbol);

}  // namespace onoma
