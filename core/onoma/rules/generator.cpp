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

}  // namespace

Generator::Generator(std::shared_ptr<const Pool> pool, Random random, Repeats repeats)
    : pool_(std::move(pool)),
      random_(random),
      repeats_(repeats),
      filter_(pool_->filter()),

      seen_(pool_->model().make_sampler ? std::numeric_limits<Letter>::max() : pool_->model().alphabet->size()) {
  if (pool_->model().make_sampler) {
    sampled_.emplace(pool_->model(), pool_->given_rules(), random, Weighing::ByOdds);
  } else {
    walker_.emplace(pool_->candidates());
  }
}

bool Generator::draw_sampled(std::string& text, const Task& task) {
  constexpr size_t kWorkOfAMiss = 10;
  for (size_t work = 0; work < kMostMisses * kWorkOfAMiss && !gave_up_;) {
    task.check();
    const SampledNames::Draw drawn = sampled_->draw();
    work += drawn.work + kWorkOfAMiss;
    if (!drawn.fits || (repeats_ == Repeats::Never && !seen_.insert(drawn.word))) continue;
    word_ = drawn.word;
    text += drawn.name;
    return true;
  }
  gave_up_ = true;
  return false;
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

Word Generator::next_candidate() {
  if (urn_) {
    urn_->draw(random_, from_urn_);
    return from_urn_;
  }
  if (walked_.empty()) {
    walked_ = walker_->draw(random_);
    for (const Word word : repeats_ == Repeats::Never ? walked_ : std::span<const Word>()) seen_.expect(word);
  }
  const Word word = walked_.front();
  walked_ = walked_.subspan(1);
  return word;
}

bool Generator::draw(const Task& task) {
  const bool used_up = pool_->exact_count() == static_cast<double>(given_);
  if (used_up || gave_up_ || pool_->candidates().total() == 0) return false;
  const WordSet* forbidden = pool_->rules().forbidden;
  const bool distinct = repeats_ == Repeats::Never;

  for (size_t misses = 0, draws = 1; misses < kMostMisses; ++draws) {
    if (draws % 256 == 0) task.check();
    if (urn_ && urn_->empty()) return false;
    word_ = next_candidate();

    const bool is_used = (distinct && !seen_.insert(word_)) || (forbidden != nullptr && forbidden->contains(word_));
    if (!is_used && !filter_.passes(word_)) {
      // A draw from the urn takes several times as long as a walk.
      misses += urn_ ? 4 : 1;
      if (urn_ && urn_->nodes() < kMostUrnNodes) urn_->take_out();
      continue;
    }
    if (urn_ && (distinct || is_used)) urn_->take_out();
    if (!is_used) {
      given_ += distinct ? 1 : 0;
      crowding_ -= std::min(crowding_, kRelief);
      return true;
    }
    note_waste(task);
    if (!pool_->exact_count() && pool_->ambiguous()) ++misses;
  }
  gave_up_ = true;
  return false;
}

bool Generator::append_next(std::string& text, const Task& task) {
  if (sampled_) return draw_sampled(text, task);
  if (!draw(task)) return false;
  pool_->model().spell(word_, text);
  return true;
}

std::vector<std::string> Generator::take(size_t count, const Task& task) {
  std::vector<std::string> names;
  for (std::string name; names.size() < count && append_next(name, task); name.clear()) {
    task.tick(names.size(), count);
    names.push_back(name);
  }
  return names;
}

std::optional<std::string> Generator::next(const Task& task) {
  std::string name;
  return append_next(name, task) ? std::optional(std::move(name)) : std::nullopt;
}

}  // namespace onoma
