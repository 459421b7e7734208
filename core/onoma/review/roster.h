#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tsl/robin_map.h>

#include "onoma/base/random.h"
#include "onoma/phonetics/phonetics.h"

namespace onoma {

/// Names that are spoken for, kept so that any other can be held against all of them at once. A name resembles one
/// that offers a key which it seeks, so no pairs are compared. The relation is the same in both directions.
class Roster {
 public:
  /// Names are heard as they are stored, or else as the project's spelling table reads them.
  explicit Roster(const Phonetics& phonetics);

  struct Keys {
    std::vector<uint64_t> offered;
    std::vector<uint64_t> sought;
  };
  Keys keys_of(const std::string& name) const;

  /// Only a name that comes with its keys can be resembled.
  void add(const std::string& name, const Keys& keys = {});

  /// The earliest name that is the same but for case, or null. It lasts until the next is added.
  const std::string* repeated_by(const std::string& name) const;

  /// The earliest name that players could take for the one with these keys, or null.
  const std::string* resembled_by(const Keys& keys) const;

 private:
  Phonetics phonetics_;
  Speller speller_;
  std::vector<std::string> names_;
  tsl::robin_map<std::string, uint32_t, Hash> first_written_;
  tsl::robin_map<uint64_t, uint32_t> first_offered_;
};

}  // namespace onoma
