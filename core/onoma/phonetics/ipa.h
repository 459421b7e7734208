#pragma once

#include <string>
#include <string_view>

#include "onoma/base/error.h"
#include "onoma/phonetics/sound.h"

// Notations for sounds.
namespace onoma {

/// The most sounds or letters in a name that is read or aligned.
inline constexpr size_t kMostSounds = 2000;

/// Makes one sound of the letters on either side.
inline constexpr std::string_view kTie = "\u0361";

/// A symbol that the notation lacks.
class NotationError : public Error {
 public:
  NotationError(std::string_view text, size_t its_offset, std::string_view what);

  size_t offset;  ///< of the symbol in the text
};

/// IPA, with or without slashes or brackets around it. Where spaces part it, each piece that can be one sound is one.
/// Otherwise a sound is a letter with its marks, tied letters, or one of the diphthongs and affricates of English.
Sounds read_ipa(std::string_view text);

/// The IPA as it was typed, without any slashes or brackets around it. Throws as read_ipa does.
std::string checked_ipa(std::string_view text);

/// Just one sound.
Sound read_sound(std::string_view text);

/// The letters that a sound is written with, each as a sound, without their marks.
Sounds letters_of_sound(const Sound& sound);

/// The spaced ASCII notation for the sounds of English: "d ei v i d".
Sounds read_ascii(std::string_view text);

/// Each letter as a sound, whatever its case: the IPA's for that letter if there is one.
Sounds read_letters(std::string_view text);

/// Whether a name is IPA between slashes or brackets, and so is no spelling.
bool is_transcription(std::string_view text);

}  // namespace onoma
