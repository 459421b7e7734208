#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace onoma {

struct LanguageTaste {
  enum class Sound : uint8_t { Soft, Mixed, Harsh } sound = Sound::Mixed;
  enum class Length : uint8_t { Short, Medium, Long } length = Length::Medium;
};

inline constexpr std::array<const char*, 3> kSoundNames{"soft", "mixed", "harsh"};
inline constexpr std::array<const char*, 3> kLengthNames{"short", "medium", "long"};

/// The commented grammar of a new language, with rules for [woman], [man], [family] and [place]. It depends on the seed
/// and the taste alone.
std::string invent_language(std::string_view seed, LanguageTaste taste = {});

}  // namespace onoma
