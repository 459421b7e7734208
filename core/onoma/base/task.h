#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <stop_token>

namespace onoma {

class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

/// Lets the caller of long work watch and cancel it. The default is never cancelled.
struct Task {
  std::stop_token stop;
  std::atomic<float>* progress = nullptr;

  /// Throws Cancelled if the caller has asked for a stop.
  void check() const {
    if (stop.stop_requested()) throw Cancelled();
  }

  /// For every round of a tight loop: now and then, checks and reports how far the loop is.
  void tick(size_t done, size_t total) const {
    if (done % 1024 == 0) report(done, total);
  }

  void report(size_t done, size_t total) const {
    check();
    if (progress != nullptr && total > 0) {
      progress->store(static_cast<float>(done) / static_cast<float>(total), std::memory_order_relaxed);
    }
  }
};

}  // namespace onoma
