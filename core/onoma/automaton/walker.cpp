#include "onoma/automaton/walker.h"

#include "onoma/automaton/prefetch.h"

namespace onoma {
namespace {

constexpr Letter kEnd = std::numeric_limits<Letter>::max();
constexpr size_t kMostSlots = 4'000'000;

}  // namespace

const Walker::Batch& Walker::draw(Random& random) {
  if (slots_.empty() || slots_.size() > kMostSlots) {
    slots_.clear();
    rows_.clear();
    start_ = row_for(0, 0);
  }
  struct Walk {
    uint32_t lane;
    uint32_t slot;
    uint32_t coin;
  };
  const auto choose_slot = [&](uint32_t lane, Row row) {
    const uint64_t bits = random.bits();
    const auto slot = static_cast<uint32_t>(row.first + (((bits >> 32U) * row.size) >> 32U));
    prefetch(&slots_[slot]);
    return Walk{lane, slot, static_cast<uint32_t>(bits)};
  };
  std::array<Walk, kBatchSize> walks{};
  for (uint32_t lane = 0; lane < kBatchSize; ++lane) walks[lane] = choose_slot(lane, start_);

  const size_t stride = letters_.size() / kBatchSize;
  for (size_t length = 0, walking = kBatchSize; walking > 0; ++length) {
    // Whether a walk ends is as good as random, so nothing here branches on it: an ended walk is simply not kept.
    size_t kept = 0;
    for (const Walk walk : std::span(walks).first(walking)) {
      const size_t side = walk.coin < slots_[walk.slot].threshold ? 0 : 1;
      Step step = slots_[walk.slot].steps[side];
      if (step.next.size == 0) {
        step.next = row_for(length + 1, step.next.first);
        slots_[walk.slot].steps[side] = step;
      }
      Letter* word = &letters_[walk.lane * stride];
      word[length] = step.letter;
      batch_[walk.lane] = {word, length};
      walks[kept] = choose_slot(walk.lane, step.next);
      kept += step.letter == kEnd ? 0 : 1;
    }
    walking = kept;
  }
  return batch_;
}

Walker::Row Walker::row_for(size_t length, State state) {
  const auto [known, is_new] = rows_.try_emplace(uint64_t{state} << 32U | length);
  if (!is_new) return known->second;

  Row row{static_cast<uint32_t>(slots_.size()), 0};
  const auto edges = sums_.automaton().edges(state);
  sums_.step_masses(length, state, masses_);
  double total = 0;
  for (size_t index = 0; index < masses_.size(); ++index) {
    if (masses_[index] == 0) continue;
    const Step step = index < edges.size() ? Step{edges[index].letter, {edges[index].to, 0}} : Step{kEnd, {0, 1}};
    slots_.push_back({0, {step, step}});
    total += masses_[row.size++] = masses_[index];
  }

  // Vose's method: each slot that is under the mean is topped up from one that is over it.
  light_.clear();
  heavy_.clear();
  for (uint32_t index = 0; index < row.size; ++index) {
    masses_[index] = masses_[index] / total * row.size;
    (masses_[index] < 1 ? light_ : heavy_).push_back(index);
  }
  while (!light_.empty() && !heavy_.empty()) {
    const uint32_t light = light_.back();
    const uint32_t heavy = heavy_.back();
    light_.pop_back();
    Slot& slot = slots_[row.first + light];
    slot.threshold = static_cast<uint32_t>(masses_[light] * 0x1p32);
    slot.steps[1] = slots_[row.first + heavy].steps[0];
    masses_[heavy] = std::max(masses_[heavy] - (1 - masses_[light]), 0.0);
    if (masses_[heavy] < 1) {
      heavy_.pop_back();
      light_.push_back(heavy);
    }
  }
  return known.value() = row;
}

}  // namespace onoma
