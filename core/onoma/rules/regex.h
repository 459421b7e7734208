#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

namespace onoma {

/// A case-blind regular expression in ICU's syntax, for one thread.
class Regex {
 public:
  /// Throws Error, with the column, if the pattern is faulty.
  explicit Regex(std::string pattern);
  ~Regex();
  Regex(const Regex&) = delete;
  Regex& operator=(const Regex&) = delete;

  /// Throws Error, and does not hang, if the pattern backtracks out of all proportion to a name.
  bool occurs_in(std::string_view text);

 private:
  struct Matcher;

  std::string pattern_;
  std::unique_ptr<Matcher> matcher_;
  size_t misses_ = 0;
  std::chrono::steady_clock::time_point missing_since_;
};

}  // namespace onoma
