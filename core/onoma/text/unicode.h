#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include <unicode/unistr.h>
#include <unicode/utf8.h>

// What the core's own calls to ICU share. No public header includes this one.
namespace onoma {

inline icu::UnicodeString to_utf16(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

inline std::string to_utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

/// The code point at `offset`, which is moved past it. U+FFFD for malformed text.
inline UChar32 next_code_point(std::string_view text, size_t& offset) {
  UChar32 code = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): it is inside ICU's macro
  U8_NEXT_OR_FFFD(reinterpret_cast<const uint8_t*>(text.data()), offset, text.size(), code);
  return code;
}

inline UChar32 first_code_point(std::string_view text) {
  size_t offset = 0;
  return text.empty() ? 0 : next_code_point(text, offset);
}

/// For calls that fail only when ICU's data is missing or memory has run out.
inline void expect_success(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU failed with ") + u_errorName(status));
}

}  // namespace onoma
