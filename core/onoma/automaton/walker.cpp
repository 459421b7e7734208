#include "onoma/automaton/walker.h"

#include "onoma/automaton/prefetch.h"

namespace onoma {
namespace {

constexpr Letter kEnd = std::numeric_limits<Letter>::max();
constexpr size_t kMostSlots = 4'000'000;

}  // namespace

void Walker::draw(Random& random, Batch& batch) {
  if (slots_.empty() || slots_.size() > kMostSlots) {
    slots_.clear();
    rows_.clear();
    start_ = row_for(0, 0);
  }
  struct Walk {
    uint32_t lane;
    uint32_t coin;
    uint32_t slot;
    uint64_t packed;
  };
  // Local copies, which the compiler can keep in registers across the stores below.
  Random dice = random;
  const Packing packing = packing_;
  const size_t stride = sums_.longest() + 1;
  batch.letters.resize(kBatchSize * stride);
  Letter* const letters = batch.letters.data();
  const auto choose_slot = [&](uint32_t lane, Row row, uint64_t packed) {
    const uint64_t bits = dice.bits();
    const auto slot = static_cast<uint32_t>(row.first + (((bits >> 32U) * row.size) >> 32U));
    prefetch(&slots_[slot]);
    return Walk{lane, static_cast<uint32_t>(bits), slot, packed};
  };
  std::array<Walk, kBatchSize> walks{};
  for (uint32_t lane = 0; lane < kBatchSize; ++lane) walks[lane] = choose_slot(lane, start_, 0);

  for (size_t length = 0, walking = kBatchSize; walking > 0; ++length) {
    // Whether a walk ends is as good as random, so nothing here branches on it: an ended walk is simply not kept.
    size_t kept = 0;
    for (const Walk walk : std::span(walks).first(walking)) {
      const size_t side = walk.coin < slots_[walk.slot].threshold ? 0 : 1;
      Step step = slots_[walk.slot].steps[side];
      if (step.next.size == 0) [[unlikely]] {
        step.next = row_for(length + 1, step.next.first);
        slots_[walk.slot].steps[side] = step;
      }
      Letter* word = letters + walk.lane * stride;
      word[length] = step.letter;
      batch.words[walk.lane] = {{word, length}, walk.packed};
      walks[kept] = choose_slot(walk.lane, step.next, packing.extend(walk.packed, step.letter));
      kept += step.letter == kEnd ? 0 : 1;
    }
    walking = kept;
  }
  random = dice;
}

Walker::Row Walker::row_for(size_t length, State state) {
  const auto [known, is_new] = rows_.try_emplace(uint64_t{state} << 32U | length);
  if (!is_new) return known->second;

  Row row{static_cast<uint32_t>(slots_.size()), 0};
  const auto edges = sums_.automaton().edges(state);
  sums_.step_masses(length, state, masses_);
  for (size_t index = 0; index < masses_.size(); ++index) {
    if (masses_[index] == 0) continue;
    const Step step = index < edges.size() ? Step{edges[index].letter, {edges[index].to, 0}} : Step{kEnd, {0, 1}};
    slots_.push_back({0, {step, step}});
    masses_[row.size++] = masses_[index];
  }
  const std::span slots = std::span(slots_).subspan(row.first);
  alias_.build(std::span(masses_).first(row.size), [&](uint32_t slot, uint32_t threshold, uint32_t other) {
    slots[slot].threshold = threshold;
    slots[slot].steps[1] = slots[other].steps[0];
  });
  return known.value() = row;
}

}  // namespace onoma
