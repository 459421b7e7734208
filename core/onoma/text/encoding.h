#pragma once

#include <array>
#include <string>
#include <string_view>

#include "onoma/base/error.h"

namespace onoma {

/// The bytes are not text in the encoding that was tried, so the user must choose another.
class EncodingError : public Error {
 public:
  using Error::Error;
};

/// A file's bytes as UTF-8. A byte order mark decides the encoding; without one it is `encoding`, or else UTF-8.
/// Nothing is guessed and nothing is replaced: bytes that are not such text throw EncodingError.
std::string decode(std::string_view bytes, std::string_view file_name, const std::string& encoding = {});

struct Encoding {
  const char* name;
  const char* used_for;
};

/// The encodings to offer. decode takes any other that ICU knows too.
inline constexpr auto kCommonEncodings = std::to_array<Encoding>({
    {"windows-1252", "Western European"},
    {"windows-1250", "Central European"},
    {"windows-1251", "Cyrillic"},
    {"windows-1253", "Greek"},
    {"windows-1254", "Turkish"},
    {"windows-1255", "Hebrew"},
    {"windows-1256", "Arabic"},
    {"windows-1257", "Baltic"},
    {"windows-1258", "Vietnamese"},
    {"macintosh", "Western European, older Macs"},
    {"koi8-r", "Russian, older Unix"},
    {"shift_jis", "Japanese"},
    {"gb18030", "Simplified Chinese"},
    {"big5", "Traditional Chinese"},
    {"euc-kr", "Korean"},
    {"utf-16le", "Unicode with no byte order mark"},
    {"utf-16be", "Unicode, big-endian"},
});

}  // namespace onoma
