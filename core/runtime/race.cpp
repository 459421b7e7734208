#include "runtime/race.h"

#include <cassert>
#include <cmath>
#include <numeric>
#include <utility>

namespace onoma::runtime {
namespace {

/// However rare, a word arrives in the end.
constexpr double kLeastOdds = 1e-280;

}  // namespace

Race::Race(const Style& style, uint64_t key, const Tuning& tuning)
    : style_(style),
      key_(key),
      growth_(tuning.growth),
      word_(style.graph.layers.size, 0),
      prefixes_(word_.size()),
      check_states_((word_.size() + 1) * style.checks.size) {
  assert(growth_ > 1);
  if (style.graph.empty()) swept_.odds_left = 0;
  for (size_t check = 0; check < style.checks.size; ++check) check_states_[check] = style.checks[check].start;
}

std::string_view Race::next(Rows& rows, Interrupt interrupt) {
  constexpr size_t kReadAhead = 8;
  if (halt_ == Halt::Interrupted) halt_ = Halt::None;
  while (halt_ == Halt::None) {
    if (given_ == style_.names || (read_ == arrivals_.size() && swept_.odds_left == 0)) {
      halt_ = Halt::UsedUp;
    } else if (misses_ == kMostMisses + style_.forbidden.bounds.size) {
      halt_ = Halt::GaveUp;
    } else if (read_ == arrivals_.size()) {
      sweep_further(rows, interrupt);
    } else {
      if (read_ + kReadAhead < arrivals_.size()) prefetch(text_.data() + arrivals_[read_ + kReadAhead].start);
      const Arrival arrival = arrivals_[read_++];
      ++misses_;
      if (arrival.size == 0) continue;
      misses_ = 0;
      ++given_;
      return {text_.data() + arrival.start, static_cast<size_t>(arrival.size)};
    }
  }
  return {};
}

// Any horizon gives the same names, so this is free to guess.
void Race::sweep_further(Rows& rows, Interrupt interrupt) {
  constexpr double kMargin = 1.12;  // to fall short costs a whole sweep more
  constexpr double kMostBoost = 64;
  const double arrived = swept_.arrivals;
  const auto given = static_cast<double>(given_);
  double target = 3 * arrived;
  if (expected_ > given_ && given_ > 0) {
    const double wanted = static_cast<double>(std::min(expected_, style_.names)) - given;
    const double missed = arrived - given;
    const double forbidden_left = static_cast<double>(style_.forbidden.bounds.size) - missed;
    double misses = wanted * missed / given;
    if (forbidden_left > 0) misses = std::min(misses, forbidden_left);
    target = kMargin * (arrived + wanted + misses) + 2;
    while (target > 1.3 * growth_ * arrived) target /= growth_;
    target = std::max(target, arrived + 2 * static_cast<double>(misses_) + 1);
  }
  // Arrivals come at the rate of the odds that are left, and then more slowly: about as a power of the time, which
  // itself goes on falling.
  double wait = (target - arrived) / swept_.odds_left;
  if (swept_.horizon > 0) {
    const double power = std::clamp(swept_.odds_left * swept_.horizon / arrived, 1e-3, 1.0);
    const double fall = std::clamp(power / std::exchange(power_, power), 0.6, 1.0);
    const double by_power = swept_.horizon * (std::pow(target / arrived, 1 / (power * std::sqrt(fall))) - 1);
    wait = std::clamp(by_power, wait, kMostBoost * wait);
  }
  for (;; wait /= 4) {
    Sweep made{std::max(swept_.horizon, 0.0) + wait, 0, 0};
    if (sweep(rows, made, 2 * target + 16, interrupt)) {
      sort_arrivals(swept_.horizon, made.horizon);
      swept_ = made;
      return;
    }
    arrivals_.clear();
    if (halt_ == Halt::Interrupted) return;
  }
}

/// False if it was cut short.
bool Race::sweep(Rows& rows, Sweep& made, double most_arrivals, Interrupt interrupt) {
  constexpr size_t kArrivalsBetweenAsking = 1024;
  arrivals_.clear();
  text_.clear();
  read_ = 0;
  prefixes_[0] = {rows.start(), 0, 1};
  waiting_.assign(1, {0, key_, 0, 0, prefixes_[0].row.size});
  size_t arrived = 0;
  for (; !waiting_.empty(); ++arrived) {
    if (static_cast<double>(arrived) > most_arrivals) return false;
    if (arrived % kArrivalsBetweenAsking == 0 && interrupt.is_wanted != nullptr &&
        interrupt.is_wanted(interrupt.context)) {
      halt_ = Halt::Interrupted;
      return false;
    }
    Branch branch = waiting_.back();
    waiting_.pop_back();
    if (rows.trim()) {
      prefixes_[0].row = rows.start();
      for (size_t at = 0; at < branch.length; ++at) {
        prefixes_[at + 1].row = rows.after(prefixes_[at].row.first + prefixes_[at].taken, at + 1);
      }
    }
    const bool passed = follow(rows, branch, made);
    if (branch.time <= swept_.horizon) continue;
    const Word word(word_.data(), branch.length);
    Arrival& arrival = arrivals_.emplace_back(Arrival{branch.time, text_.size(), 0});
    if (passed && !style_.forbidden.contains(word)) style_.spelling.append(word, text_);
    arrival.size = text_.size() - arrival.start;
  }
  made.arrivals = static_cast<double>(arrived);
  return true;
}

/// Follows a branch to its first word, which it leaves in word_, or to the letter at which that fails a check. The
/// steps on either side of each that it takes are branches too, and wait their turn if they arrive by the horizon.
bool Race::follow(Rows& rows, Branch& branch, Sweep& made) {
  // A delay is never under its fraction over its rate, which spares most logarithms. The slack is for rounding.
  const double time_left = made.horizon * (1 + 1e-9) - branch.time;
  double odds_left = 0;
  const auto split_off = [&](uint32_t first, uint32_t beyond, double odds, uint64_t number) {
    const double rate = std::max(odds, kLeastOdds * std::min(beyond - first, 1U));
    const uint64_t key = subkey(branch.key, number);
    if (fraction(key) <= rate * time_left) {
      const double time = branch.time - log(1 - fraction(key)) / rate;
      if (time <= made.horizon) return waiting_.push_back({time, key, branch.length, first, beyond});
    }
    odds_left += rate;
  };
  double start = rows[prefixes_[branch.length].row.first + branch.first].start;
  double end = rows[prefixes_[branch.length].row.first + branch.end - 1].end;
  for (;; ++branch.length) {
    Prefix& prefix = prefixes_[branch.length];
    const Row row = prefix.row;
    const uint64_t key = subkey(branch.key, 1);
    const double point = std::min(start + fraction(key) * (end - start), kBelowOne);
    prefix.taken = std::min(rows.step_from(rows[Rows::guide_for(row, point)].guide, point) - row.first, branch.end - 1);
    const Step step = rows[row.first + prefix.taken];
    prefetch(&rows[step.next.size > 0 ? Rows::guide_for(step.next, fraction(subkey(key, 1))) : 0]);
    split_off(branch.first, prefix.taken, prefix.odds * (step.start - start), 2);
    split_off(prefix.taken + 1, branch.end, prefix.odds * (end - step.end), 3);

    const bool passed = passes_checks(branch.length, step.letter);
    if (!passed || step.letter == Step::kEnd) {
      made.odds_left += odds_left;
      return passed;
    }
    word_[branch.length] = step.letter;
    const Row next = rows.after(row.first + prefix.taken, branch.length + 1);
    prefixes_[branch.length + 1] = {next, 0, prefix.odds * step.share()};
    branch.key = key;
    branch.first = 0;
    branch.end = next.size;
    start = 0;
    end = 1;
  }
}

bool Race::passes_checks(size_t length, Letter letter) {
  const size_t checks = style_.checks.size;
  for (size_t at = 0; at < checks; ++at) {
    const Check& check = style_.checks[at];
    const State state = check_states_[length * checks + at];
    if (letter == Step::kEnd) {
      if (check.accepting[state] == 0) return false;
      continue;
    }
    const State next = check.next(state, letter);
    if (next == Check::kDead) return false;
    check_states_[(length + 1) * checks + at] = next;
  }
  return true;
}

/// Deals them into buckets by time, and sorts each of those.
void Race::sort_arrivals(double from, double to) {
  const size_t buckets = arrivals_.size() / 2 + 1;
  const auto bucket_of = [&](const Arrival& arrival) {
    return static_cast<size_t>((arrival.time - from) / (to - from) * static_cast<double>(buckets - 1));
  };
  std::vector<uint32_t> ends(buckets + 1);
  for (const Arrival& arrival : arrivals_) ++ends[bucket_of(arrival) + 1];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  for (const Arrival& arrival : std::exchange(arrivals_, std::vector<Arrival>(arrivals_.size()))) {
    arrivals_[ends[bucket_of(arrival)]++] = arrival;
  }
  uint32_t start = 0;
  for (const uint32_t end : ends) {
    std::sort(arrivals_.data() + start, arrivals_.data() + end, [](const Arrival& left, const Arrival& right) {
      return left.time != right.time ? left.time < right.time : left.start + left.size < right.start + right.size;
    });
    start = end;
  }
}

}  // namespace onoma::runtime
