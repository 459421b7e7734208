#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/base/identity.h"
#include "onoma/base/shared_rows.h"

namespace onoma {

/// A sorted set of tidy, lower-case tags. Copies share their storage, as most rows of a list have the same few.
class Tags {
 public:
  Tags() = default;
  explicit Tags(std::vector<std::string> tags);

  /// Tags as people type them, between commas, semicolons or bars.
  static Tags parse(std::string_view text);

  std::span<const std::string> all() const { return tags_ ? std::span(*tags_) : std::span<const std::string>(); }
  bool empty() const { return !tags_; }
  bool has(std::string_view tag) const;
  bool includes(const Tags& other) const;

  [[nodiscard]] Tags with(const Tags& more) const;
  [[nodiscard]] Tags without(const Tags& unwanted) const;

  /// "female, north": the form that parse reads.
  std::string text() const;

  /// Equal for copies of one value, so that work on a set of tags can be done once.
  uint64_t identity() const { return reinterpret_cast<uintptr_t>(tags_.get()); }

  bool operator==(const Tags& other) const;

 private:
  std::shared_ptr<const std::vector<std::string>> tags_;
};

/// Weights lie between 0 and this.
inline constexpr double kLargestWeight = 1e15;

struct Entry {
  std::string name;   ///< tidy and not empty
  double weight = 1;  ///< how common the name is; at 0 it is never drawn or learned from
  Tags tags;

  bool operator==(const Entry&) const = default;
};

using Entries = SharedRows<Entry>;

struct WordList {
  std::string name;
  std::string note;  ///< where the list came from
  Entries entries;
  bool reserved = false;  ///< the story already uses these names, so no set may
  Identity identity;

  bool operator==(const WordList&) const = default;
};

/// Why tidy `name` cannot be an entry's name, or nothing if it can.
std::string name_problem(std::string_view name);

}  // namespace onoma
