#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace onoma {

/// A place in a file, or in other text that has a name, such as a style's grammar.
struct Location {
  std::string file;   ///< empty if the place is not known
  size_t line = 0;    ///< counted from 1; 0 stands for the whole file
  size_t column = 0;  ///< in code points, counted from 1

  /// "FILE:LINE:COLUMN: what", or "FILE: what".
  std::string prefixed_to(std::string_view what) const;
};

/// A fault in what the user gave us. The message is complete: where, what, and what to do.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message) : std::runtime_error(message), cause(message) {}
  Error(const Location& where, std::string_view what)
      : std::runtime_error(where.prefixed_to(what)), location(where), cause(what) {}

  Location location;
  std::string cause;  ///< the message without its location
};

/// A file's text with the name that messages call it by.
struct TextFile {
  std::string_view name;
  std::string_view text;

  /// Of the byte at `offset`.
  Location location_of(size_t offset) const;
  size_t line_at(size_t offset) const { return location_of(offset).line; }
  std::string locate(size_t offset, std::string_view what) const { return location_of(offset).prefixed_to(what); }

  [[noreturn]] void fail(size_t offset, std::string_view what) const { throw Error(location_of(offset), what); }
  [[noreturn]] void fail(std::string_view what) const { throw Error({std::string(name)}, what); }
};

/// The user's text in quotation marks, cut short if it would swamp a message.
std::string in_quotes(std::string_view text);

}  // namespace onoma
