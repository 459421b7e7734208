#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/rows.h"

namespace onoma::runtime {

/// Why a stream gave no name.
enum class Halt : uint8_t {
  None,
  UsedUp,
  GaveUp,       ///< kMostMisses words in a row failed a check, so more names may exist
  Interrupted,  ///< the next call goes on as if this one had not been made
};

inline constexpr size_t kMostMisses = 1'000'000;

/// Asked now and then during long work.
struct Interrupt {
  bool (*is_wanted)(const void* context) = nullptr;
  const void* context = nullptr;
};

/// An exponential race: a key gives each word a time of arrival, at a rate that is its odds. Read in the order of
/// arrival, they are a sample without replacement, in which the last and rarest name costs no more than the first.
///
/// The times depend on the style and the key alone. They are found by sweeps, each of which searches from the start
/// for all the words that arrive by some horizon, so nothing is remembered of the names already given.
class Race {
 public:
  Race(const Style& style, uint64_t key, const Tuning& tuning);

  /// Says that `count` more names will be wanted, which saves sweeps.
  void expect(uint64_t count) { expected_ = given_ + std::min(count, UINT64_MAX - given_); }

  /// The next name, which lasts until the one after. Empty if there is none, and `halt` says why.
  std::string_view next(Rows& rows, Interrupt interrupt);

  Halt halt() const { return halt_; }
  uint64_t given() const { return given_; }

 private:
  /// The words that begin as word_ does for `length` letters, and go on by one of some steps of the row there.
  struct Branch {
    double time;  // of the first to arrive
    uint64_t key;
    uint32_t length;
    uint32_t first;  // counted from the row's own first
    uint32_t end;
  };
  /// A start of word_.
  struct Prefix {
    Row row;
    uint32_t taken;  // the step by which word_ goes on, counted from the row's first
    double odds;
  };
  struct Arrival {
    double time;
    uint64_t start : 40;  // in text_
    uint64_t size : 24;   // 0 for a miss
  };
  struct Sweep {
    double horizon = -1;
    double arrivals = 0;
    double odds_left = 1;  // of the words that arrive later
  };

  void sweep_further(Rows& rows, Interrupt interrupt);
  bool sweep(Rows& rows, Sweep& made, double most_arrivals, Interrupt interrupt);
  bool follow(Rows& rows, Branch& branch, Sweep& made);
  bool passes_checks(size_t length, Letter letter);
  void sort_arrivals(double from, double to);

  Style style_;
  uint64_t key_;
  double growth_;
  Sweep swept_;
  double power_ = 1;               // of the time, by which arrivals grew at the sweep before
  std::vector<Arrival> arrivals_;  // those new in the latest sweep
  std::string text_;
  size_t read_ = 0;
  uint64_t given_ = 0;
  uint64_t expected_ = 0;
  size_t misses_ = 0;
  Halt halt_ = Halt::None;

  std::vector<Branch> waiting_;
  std::u32string word_;
  std::vector<Prefix> prefixes_;     // by length
  std::vector<State> check_states_;  // by length, then by check
};

}  // namespace onoma::runtime
