#include "onoma/automaton/walk_ahead.h"

namespace onoma {

WalkAhead::WalkAhead(Walker& walker, Random random)
    : thread_([this, &walker, random](const std::stop_token& stop) { run(stop, walker, random); }) {}

void WalkAhead::run(const std::stop_token& stop, Walker& walker, Random random) {
  try {
    for (size_t chunk = 0; !stop.stop_requested(); ++chunk) {
      for (Drawn& drawn : ring_[chunk % ring_.size()]) {
        walker.draw(random, drawn.batch);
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

const Walker::Batch& WalkAhead::next(Random& random) {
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
  return drawn.batch;
}

}  // namespace onoma
