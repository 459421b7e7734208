#include "onoma/automaton/walker.h"

namespace onoma {
namespace {

constexpr Letter kEnd = std::numeric_limits<Letter>::max();
constexpr size_t kMostSlots = 4'000'000;

}  // namespace

void Walker::draw(Random& random, std::u32string& word) {
  if (slots_.empty() || slots_.size() > kMostSlots) {
    slots_.clear();
    rows_.clear();
    start_ = row_for(0, 0);
  }
  word.clear();
  for (Row row = start_;;) {
    const uint64_t bits = random.bits();
    const size_t slot = row.first + (((bits >> 32U) * row.size) >> 32U);
    const size_t side = static_cast<uint32_t>(bits) < slots_[slot].threshold ? 0 : 1;
    const Step step = slots_[slot].steps[side];
    if (step.letter == kEnd) return;
    word.push_back(step.letter);
    row = step.next;
    if (row.size == 0) {
      row = row_for(word.size(), row.first);
      slots_[slot].steps[side].next = row;
    }
  }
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
    const Step step = index < edges.size() ? Step{edges[index].letter, {edges[index].to, 0}} : Step{kEnd, {}};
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
