#include "onoma/automaton/walk_ahead.h"

namespace onoma {

WalkAhead::WalkAhead(Walker& walker, Random random)
    : thread_([this, &walker, random](const std::stop_token& stop) { run(stop, walker, random); }) {}

void WalkAhead::run(const std::stop_token& stop, Walker& walker, Random random) {
  // A walk's scattered writes are slow in memory that the other core has read, and one copy is not.
  Walker::Batch own;
  try {
    for (size_t chunk = 0; !stop.stop_requested(); ++chunk) {
      for (Drawn& drawn : ring_[chunk % ring_.size()]) {
        walker.draw(random, own);
        drawn.batch = own;
        drawn.after = random;
      }
      std::unique_lock lock(mutex_);
      ++chunks_filled_;
      changed_.notify_all();
      changed_.wait(lock, stop, [&] { return chunks_filled_ - chunks_freed_ < ring_.size(); });
    }
  } catch (const std::exception&) {
    const std::scoped_lock lock(mutex_);
    failure_ = std::current_exception();
    changed_.notify_all();
  }
}

void WalkAhead::draw(Random& random, Walker::Batch& batch) {
  const size_t chunk = batches_read_ / kBatchesInAChunk;
  const size_t place = batches_read_++ % kBatchesInAChunk;
  if (place == 0) {
    std::unique_lock lock(mutex_);
    chunks_freed_ = chunk;
    changed_.notify_all();
    changed_.wait(lock, [&] { return chunks_filled_ > chunk || failure_; });
    if (failure_) std::rethrow_exception(failure_);
  }
  const Drawn& drawn = ring_[chunk % ring_.size()][place];
  random = drawn.after;
  batch = drawn.batch;
}

}  // namespace onoma
