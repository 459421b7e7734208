#include "onoma/export/locale.h"

#include <algorithm>

#include <fmt/format.h>
#include <unicode/locid.h>

#include "onoma/base/error.h"
#include "onoma/text/letters.h"
#include "onoma/text/unicode.h"

namespace onoma {
namespace {

bool is_heading(std::string_view locale) { return locale.ends_with(')') && locale.find('(') != std::string_view::npos; }

/// The code alone, with `separator` between its parts.
std::string code_of(std::string_view locale, char separator) {
  if (is_heading(locale)) locale = locale.substr(0, locale.size() - 1).substr(locale.rfind('(') + 1);
  std::string code(locale.empty() ? "en" : locale);
  std::ranges::replace_if(code, [](char byte) { return byte == '-' || byte == '_'; }, separator);
  return code;
}

icu::Locale known_locale(std::string_view locale) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale found = icu::Locale::forLanguageTag(code_of(locale, '-'), status);
  icu::UnicodeString language;
  found.getDisplayLanguage(icu::Locale::getEnglish(), language);
  if (U_FAILURE(status) || *found.getLanguage() == '\0' || to_utf8(language) == found.getLanguage()) {
    throw Error(
        fmt::format("{} is not a known locale. Give a code such as fr or pt-BR, or the whole heading as Unity shows "
                    "it, such as French(fr).",
                    in_quotes(locale)));
  }
  return found;
}

}  // namespace

void set_locale(NameSet& set, std::string_view typed) {
  const std::string locale = tidy(typed);
  if (!is_heading(locale)) known_locale(locale);
  set.locale = locale;
}

std::string godot_locale(std::string_view locale) {
  return is_heading(locale) ? code_of(locale, '_') : known_locale(locale).getBaseName();
}

std::string unity_locale(std::string_view locale) {
  if (is_heading(locale)) return std::string(locale);
  const icu::Locale known = known_locale(locale);
  icu::UnicodeString name;
  known.getDisplayName(icu::Locale::getEnglish(), name);
  return fmt::format("{}({})", to_utf8(name), code_of(known.getBaseName(), '-'));
}

}  // namespace onoma
