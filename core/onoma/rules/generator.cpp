#include "onoma/rules/generator.h"

namespace onoma {
namespace {

// Each draw of a name that is already used adds one to the crowding, and each other draw takes this much off. So it
// climbs once a name costs more walks than one draw from the urn would, and at the limit the urn takes over from the
// walker.
constexpr size_t kRelief = 24;
constexpr size_t kMostCrowding = 1000;

/// Beyond this, the urn stops remembering words that failed a filter, of which there may be no end.
constexpr size_t kMostUrnNodes = 8'000'000;

/// Listing a small pool, or counting the source's names as seen, takes time that only so many draws repay.
size_t draws_to_repay_shortcuts(const Pool& pool, Repeats repeats) {
  constexpr size_t kNever = SIZE_MAX;
  constexpr size_t kFewest = 1000;
  if (repeats == Repeats::Allowed && NameTable::suits(pool))
    return kFewest + 4 * static_cast<size_t>(pool.exact_count().value_or(0));
  return pool.rules().forbidden != nullptr ? kFewest + pool.rules().forbidden->size() / 4 : kNever;
}

}  // namespace

Generator::Generator(std::shared_ptr<const Pool> pool, Random random, Repeats repeats)
    : pool_(std::move(pool)),
      random_(random),
      repeats_(repeats),
      filter_(pool_->filter()),
      packing_(pool_->model().make_sampler ? std::numeric_limits<Letter>::max() : pool_->model().alphabet->size()),
      seen_(packing_),
      forbidden_(pool_->rules().forbidden),
      shortcuts_at_(draws_to_repay_shortcuts(*pool_, repeats)) {
  if (pool_->model().make_sampler) {
    sampled_.emplace(pool_->model(), pool_->given_rules(), random, Weighing::ByOdds);
  } else {
    walker_.emplace(pool_->candidates(), packing_);
  }
}

void Generator::take_shortcuts(const Task& task) {
  shortcuts_at_ = SIZE_MAX;
  if (repeats_ == Repeats::Allowed && NameTable::suits(*pool_)) {
    table_.emplace(*pool_, task);
    return;
  }
  for (size_t name = 0; name < forbidden_->size(); ++name) seen_.insert((*forbidden_)[name]);
  forbidden_ = nullptr;
}

std::string_view Generator::draw_sampled(const Task& task) {
  constexpr size_t kWorkOfAMiss = 10;
  for (size_t work = 0; work < kMostMisses * kWorkOfAMiss && !gave_up_;) {
    task.check();
    SampledNames::Draw drawn = sampled_->draw();
    work += drawn.work + kWorkOfAMiss;
    if (drawn.fits && (repeats_ == Repeats::Allowed || seen_.insert(drawn.word))) return text_ = std::move(drawn.name);
  }
  gave_up_ = true;
  return {};
}

void Generator::note_waste(const Task& task) {
  if (!urn_) {
    if (++crowding_ == kMostCrowding) urn_.emplace(pool_->candidates());
    return;
  }
  // The urn takes out paths, and an ambiguous grammar may have countless for each name. Its outline has one, so the
  // last names come from that, in an order that no longer follows their odds.
  if (!pool_->ambiguous() || !pool_->model().outline || even_sums_ ||
      ++wasted_in_urn_ < kRelief * (given_ + kMostCrowding))
    return;
  even_sums_ = PathSums::make(pool_->outline(), pool_->rules().length_weights(pool_->model()), Weighing::Even, task);
  if (even_sums_) urn_.emplace(*even_sums_);
}

void Generator::walk() {
  if (second_thread_ && !ahead_) ahead_.emplace(*walker_, random_);
  ahead_ ? ahead_->draw(random_, batch_) : walker_->draw(random_, batch_);
  next_lane_ = 0;
  for (const uint64_t packed : batch_.packed) seen_.expect(packed);
}

std::pair<Word, uint64_t> Generator::next_candidate() {
  if (urn_) {
    urn_->draw(random_, from_urn_);
    return {from_urn_, packing_(from_urn_)};
  }
  if (next_lane_ == Walker::kBatchSize) walk();
  const size_t lane = next_lane_++;
  return {batch_[lane], batch_.packed[lane]};
}

std::optional<Word> Generator::draw_word(const Task& task) {
  const bool distinct = repeats_ == Repeats::Never;
  const bool used_up = distinct && pool_->exact_count() == static_cast<double>(given_);
  if (used_up || gave_up_ || pool_->candidates().total() == 0) return std::nullopt;

  for (size_t misses = 0, draws = 1; misses < kMostMisses; ++draws) {
    if (draws % 256 == 0) task.check();
    if (urn_ && urn_->empty()) return std::nullopt;
    const auto [word, packed] = next_candidate();

    const bool is_used = (distinct ? !seen_.insert(word, packed) : seen_.contains(word, packed)) ||
                         (forbidden_ != nullptr && forbidden_->contains(word));
    if (!is_used && !filter_.passes(word)) {
      // A draw from the urn takes several times as long as a walk.
      misses += urn_ ? 4 : 1;
      if (urn_ && urn_->nodes() < kMostUrnNodes) urn_->take_out();
      continue;
    }
    if (urn_ && (distinct || is_used)) urn_->take_out();
    if (!is_used) {
      crowding_ -= std::min(crowding_, kRelief);
      return word;
    }
    note_waste(task);
    if (!pool_->exact_count() && pool_->ambiguous()) ++misses;
  }
  gave_up_ = true;
  return std::nullopt;
}

std::string_view Generator::draw_and_spell(const Task& task) {
  if (sampled_) return draw_sampled(task);
  if (given_ == shortcuts_at_) take_shortcuts(task);
  const std::optional<Word> word = draw_word(task);
  if (!word) return {};
  ++given_;
  text_.clear();
  pool_->model().spell(*word, text_);
  return text_;
}

std::vector<std::string> Generator::take(size_t count, const Task& task) {
  std::vector<std::string> names;
  while (names.size() < count) {
    task.tick(names.size(), count);
    const std::string_view name = draw(task);
    if (name.empty()) break;
    names.emplace_back(name);
  }
  return names;
}

std::optional<std::string> Generator::next(const Task& task) {
  const std::string_view name = draw(task);
  return name.empty() ? std::nullopt : std::optional(std::string(name));
}

}  // namespace onoma
