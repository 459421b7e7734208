#include "runtime/rows.h"

#include <cassert>
#include <cfloat>
#include <cstring>
#include <tuple>

namespace onoma::runtime {
namespace {

/// However rare, a step stays possible.
constexpr double kLeastShare = 1e-300;

template <class To, class From>
To bit_cast(From from) {
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

}  // namespace

bool Rows::trim() {
  if (steps_.size() <= most_) return false;
  steps_.clear();
  rows_.clear();
  keys_ = {};
  return true;
}

uint32_t Rows::number_key() {
  const auto [number, is_new] = keys_.insert(key_);
  if (is_new) rows_.emplace_back();
  return number;
}

Row Rows::make_row(size_t length, uint32_t target) {
  if (target < kKeyed) key_.assign({static_cast<Letter>(length), target, bit_cast<Letter>(1.0F)});
  const uint32_t number = target < kKeyed ? number_key() : target - kKeyed;
  if (rows_[number].size == 0) {
    list_choices(keys_[number]);
    rows_[number] = add_steps();
  }
  return rows_[number];
}

void Rows::list_choices(Word key) {
  const size_t length = key[0];
  const bool has_several_states = key.size() > 3;
  double end_mass = 0;
  moves_.clear();
  for (size_t at = 1; at < key.size(); at += 2) {
    const double weight = bit_cast<float>(key[at + 1]);
    const double ending = graph_.end_mass(length, key[at]);
    if (ending > 0) end_mass += std::max(weight * ending, kLeastShare);
    for (const Edge& edge : graph_.edges_of(key[at])) {
      if (graph_.sum(length + 1, edge.to) > 0) moves_.push_back({edge.letter, edge.to, weight * edge.weight});
    }
  }
  if (has_several_states) {
    std::sort(moves_.begin(), moves_.end(),
              [](const Move& left, const Move& right) { return left.letter < right.letter; });
  }

  choices_.clear();
  if (end_mass > 0) choices_.push_back({end_mass, Step::kEnd, 0});
  for (size_t first = 0, end = 1; first < moves_.size(); first = end++) {
    const Move move = moves_[first];
    while (paths_ == Paths::Merged && end < moves_.size() && moves_[end].letter == move.letter) ++end;
    choices_.push_back(end == first + 1 ? Choice{move.weight * graph_.sum(length + 1, move.to), move.letter, move.to}
                                        : merge(length + 1, &moves_[first], moves_.data() + end));
  }
}

Rows::Choice Rows::merge(size_t length, Move* first, Move* end) {
  std::sort(first, end, [](const Move& left, const Move& right) {
    return std::tie(left.to, left.weight) < std::tie(right.to, right.weight);
  });
  Move* last = first;
  for (const Move* move = first + 1; move != end; ++move) {
    if (move->to == last->to) {
      last->weight += move->weight;
    } else {
      *++last = *move;
    }
  }
  const Span<Move> targets(first, static_cast<size_t>(last - first) + 1);
  double heaviest = 0;
  for (const Move& move : targets) heaviest = std::max(heaviest, move.weight);
  double mass = 0;
  key_.assign(1, static_cast<Letter>(length));
  for (const Move& move : targets) {
    mass += move.weight * graph_.sum(length, move.to);
    key_ += {move.to, bit_cast<Letter>(std::max(static_cast<float>(move.weight / heaviest), FLT_MIN))};
  }
  return {mass, first->letter, kKeyed + number_key()};
}

Row Rows::add_steps() {
  assert(!choices_.empty());  // no step leads to a dead end
  // With the lightest first, no step's share is lost in the rounding of those before it.
  std::sort(choices_.begin(), choices_.end(), [](const Choice& left, const Choice& right) {
    return std::tie(left.mass, left.letter, left.target) < std::tie(right.mass, right.letter, right.target);
  });
  double total = 0;
  for (Choice& choice : choices_) {
    total += std::clamp(choice.mass, kLeastShare, 1 / kLeastShare);
    choice.mass = total;
  }
  const Row row{static_cast<uint32_t>(steps_.size()), static_cast<uint32_t>(choices_.size())};
  double start = 0;
  for (const Choice& choice : choices_) {
    const double end = std::max(choice.mass / total, start + kLeastShare);
    steps_.push_back({start, end, choice.letter, 0, {choice.target, choice.letter == Step::kEnd ? 1U : 0U}});
    start = end;
  }
  for (uint32_t slot = 0, step = row.first; slot < row.size; ++slot) {
    while (steps_[step].end * row.size < slot) ++step;
    steps_[row.first + slot].guide = step;
  }
  return row;
}

}  // namespace onoma::runtime
