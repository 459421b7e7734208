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
  // Copies, which the compiler can keep in registers across the stores below.
  Random dice = random;
  const Packing packing = packing_;
  const size_t stride = sums_.longest() + 1;
  batch.letters.resize(kBatchSize * stride);

  // By walk. Those that have not ended are moved to the front.
  std::array<uint16_t, kBatchSize> lanes{};
  std::array<uint32_t, kBatchSize> places{};
  std::array<uint32_t, kBatchSize> coins{};
  std::array<uint64_t, kBatchSize> packed{};
  const Slot* slots = slots_.data();
  const auto choose_slot = [&](size_t walk, Row row) {
    const uint64_t bits = dice.bits();
    places[walk] = row.first + static_cast<uint32_t>(((bits >> 32U) * row.size) >> 32U);
    coins[walk] = static_cast<uint32_t>(bits);
    prefetch(slots + places[walk]);
  };
  for (size_t walk = 0; walk < kBatchSize; ++walk) lanes[walk] = static_cast<uint16_t>(walk), choose_slot(walk, start_);

  for (size_t length = 0, walking = kBatchSize; walking > 0; ++length) {
    // Whether a walk ends is as good as random, so nothing here branches on it: an ended walk is simply not kept.
    Letter* const column = batch.letters.data() + length;
    size_t kept = 0;
    for (size_t walk = 0; walk < walking; ++walk) {
      const size_t side = coins[walk] < slots[places[walk]].threshold ? 0 : 1;
      Step step = slots[places[walk]].steps[side];
      if (step.next.size == 0) [[unlikely]] {
        step.next = row_for(length + 1, step.next.first);
        slots_[places[walk]].steps[side] = step;
        slots = slots_.data();
      }
      const uint16_t lane = lanes[kept] = lanes[walk];
      column[lane * stride] = step.letter;
      batch.lengths[lane] = static_cast<uint16_t>(length);
      packed[kept] = packing.extend(batch.packed[lane] = packed[walk], step.letter);
      choose_slot(kept, step.next);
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
