#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <tsl/robin_map.h>

#include "onoma/lists/blend.h"

namespace onoma {

/// A source of fewer names than this borrows others, up to this many in all.
inline constexpr size_t kEnoughNames = 80;

/// Names that a short list may borrow, ready to be searched for those most like it.
class Lenders {
 public:
  explicit Lenders(std::vector<std::string> names);

  /// Up to `count` names, likeliest first. A name's likeness, which must be `least` or more, is the mean logarithm of
  /// how much commoner its letters and runs are in `names` than among the lenders.
  std::vector<Entry> most_like(const std::vector<std::string>& names, size_t count, float least) const;

 private:
  std::vector<std::string> names_;
  tsl::robin_map<uint64_t, uint32_t, Hash> run_numbers_;
  std::vector<float> run_counts_;
  std::vector<uint32_t> runs_;        // of each name in turn
  std::vector<uint32_t> first_runs_;  // by name, and the end of the last
};

/// A source, and after its own ingredients what it has borrowed: first its kin, then strangers.
struct Borrowing {
  /// `lenders` is called only if it is needed.
  Borrowing(const Blend& source, const Lenders& (*lenders)());

  Blend blend;
  size_t kin = 0;
  size_t strangers = 0;
};

}  // namespace onoma
