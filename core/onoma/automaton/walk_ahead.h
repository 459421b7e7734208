#pragma once

#include <array>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "onoma/automaton/walker.h"

namespace onoma {

/// Runs a walker on a thread of its own, a little ahead of the reader. The batches are those that it would have given.
class WalkAhead {
 public:
  /// The walker must outlive this, and not be used meanwhile.
  WalkAhead(Walker& walker, Random random);

  /// As Walker::draw. `random` is only set, to what it would be afterwards.
  void draw(Random& random, Walker::Batch& batch);

 private:
  static constexpr size_t kBatchesInAChunk = 64;

  struct Drawn {
    Walker::Batch batch;
    Random after{""};
  };
  using Chunk = std::array<Drawn, kBatchesInAChunk>;

  void run(const std::stop_token& stop, Walker& walker, Random random);

  std::vector<Chunk> ring_ = std::vector<Chunk>(4);
  size_t batches_read_ = 0;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  size_t chunks_filled_ = 0;
  size_t chunks_freed_ = 0;
  std::exception_ptr failure_;
  std::jthread thread_;  // last, so that it ends first
};

}  // namespace onoma
