#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace onoma {

/// A fault in what the user gave us. The message is complete: where, what, and what to do.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file's text with the name that messages call it by.
struct TextFile {
  std::string_view name;
  std::string_view text;

  /// The line, counted from 1, that holds the byte at `offset`.
  size_t line_at(size_t offset) const;

  /// "NAME:LINE:COLUMN: what", for the byte at `offset`.
  std::string locate(size_t offset, std::string_view what) const;

  [[noreturn]] void fail(size_t offset, std::string_view what) const;
};

/// The user's text in quotation marks, cut short if it would swamp a message.
std::string in_quotes(std::string_view text);

}  // namespace onoma
