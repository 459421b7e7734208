#include "onoma/text/encoding.h"

#include <fmt/format.h>
#include <unicode/ucnv.h>

#include "onoma/text/unicode.h"

namespace onoma {

std::string decode(std::string_view bytes, std::string_view file_name, const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t mark_size = 0;
  const char* marked =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int32_t>(bytes.size()), &mark_size, &status);
  const std::string name = marked != nullptr ? marked : encoding.empty() ? "UTF-8" : encoding;
  bytes.remove_prefix(mark_size);

  const icu::LocalUConverterPointer from(ucnv_open(name.c_str(), &status));
  if (U_FAILURE(status)) {
    throw Error(fmt::format("{} is not a known encoding. Try a name such as windows-1252.", in_quotes(name)));
  }
  const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
  ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  expect_success(status);

  const size_t most_growth = name == "UTF-8" ? 1 : 3;
  std::string text(bytes.size() * most_growth + 1, '\0');
  const char* source = bytes.empty() ? "" : bytes.data();
  char* target = text.data();
  ucnv_convertEx(to.getAlias(), from.getAlias(), &target, target + text.size(), &source, source + bytes.size(), nullptr,
                 nullptr, nullptr, nullptr, 1, 1, &status);
  text.resize(target - text.data());

  const size_t zero = text.find('\0');
  if (U_SUCCESS(status) && zero == std::string::npos) return text;
  const auto what =
      zero == std::string::npos
          ? fmt::format("this is not {} text. Choose the file's encoding, such as windows-1252.", name)
          : fmt::format(
                "this is not {} text: it holds zero bytes. Save a spreadsheet or document as CSV or plain "
                "text first; for UTF-16, choose the encoding utf-16le or utf-16be.",
                name);
  throw EncodingError(TextFile{file_name, text}.location_of(zero), what);
}

}  // namespace onoma
