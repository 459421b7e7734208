#include "onoma/rules/generator.h"

namespace onoma {
namespace {

// Each draw of a name that is already used adds one to the crowding, and each other draw takes this much off. So it
// climbs once seven draws in eight are wasted, and at the limit the urn takes over from the walker.
constexpr size_t kRelief = 7;
constexpr size_t kMostCrowding = 200;

/// Beyond this, the urn stops remembering words that failed a filter, of which there may be no end.
constexpr size_t kMostUrnNodes = 8'000'000;

}  // namespace

Generator::Generator(std::shared_ptr<const Pool> pool, Random random, Repeats repeats)
    : pool_(std::move(pool)),
      random_(random),
      repeats_(repeats),
      filter_(pool_->filter()),
      walker_(pool_->candidates()) {}

bool Generator::draw(const Task& task) {
  const bool used_up = pool_->exact_count() == static_cast<double>(given_.size());
  if (used_up || gave_up_ || pool_->candidates().total() == 0) return false;
  const WordSet* forbidden = pool_->rules().forbidden;
  const bool distinct = repeats_ == Repeats::Never;

  for (size_t misses = 0, draws = 1; misses < kMostMisses; ++draws) {
    if (draws % 256 == 0) task.check();
    if (!urn_) {
      walker_.draw(random_, word_);
    } else if (urn_->empty()) {
      return false;
    } else {
      urn_->draw(random_, word_);
    }

    if (!filter_.passes(word_)) {
      // A draw from the urn takes several times as long as a walk.
      misses += urn_ ? 4 : 1;
      if (urn_ && urn_->nodes() < kMostUrnNodes) urn_->take_out();
      continue;
    }
    const bool is_free =
        (forbidden == nullptr || !forbidden->contains(word_)) && (!distinct || given_.insert(word_).second);
    if (urn_ && (distinct || !is_free)) urn_->take_out();
    if (is_free) {
      crowding_ -= std::min(crowding_, kRelief);
      return true;
    }
    if (!urn_ && ++crowding_ == kMostCrowding) urn_.emplace(pool_->candidates());
  }
  gave_up_ = true;
  return false;
}

bool Generator::append_next(std::string& text, const Task& task) {
  if (!draw(task)) return false;
  pool_->model().spell(word_, text);
  return true;
}

std::optional<std::string> Generator::next(const Task& task) {
  std::string name;
  return append_next(name, task) ? std::optional(std::move(name)) : std::nullopt;
}

}  // namespace onoma
