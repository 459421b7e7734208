#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace onoma {

struct Modifier {
  /// The first four change only case.
  enum class Kind : uint8_t {
    Capitalize,
    CapitalizeAll,
    Uppercase,
    Lowercase,
    Article,
    Plural,
    FirstPlural,
    Past,
    Replace,
    Reverse,
    Hide,
    Unknown
  };

  Kind kind = Kind::Unknown;
  std::string name;   ///< as written
  size_t offset = 0;  ///< of the name in the grammar's text
  std::string from;
  std::string to;

  bool changes_only_case() const { return kind <= Kind::Lowercase; }
  std::string apply(std::string_view text) const;
};

Modifier::Kind modifier_named(std::string_view name);
std::vector<std::string> modifier_names();

/// A modifier of case, applied one letter at a time. Its whole state is one byte, so an automaton can carry it.
enum class Casing : uint8_t { Done, FirstLetter, WordStart, AfterInitial, InWord, Upper, Lower };

Casing casing_for(Modifier::Kind kind);

/// The letter as it is to be written, with `casing` moved on. Nothing if that depends on the letters around it.
std::optional<std::string> recase(Casing& casing, std::string_view letter);

/// A grammar's text as a name: tidy, and with a capital first letter.
std::string finish_name(std::string_view text);

}  // namespace onoma
