#include "onoma/automaton/urn.h"

#include <numeric>

namespace onoma {

double Urn::masses_left(size_t length, State state, const Node* node) {
  sums_.step_masses(length, state, masses_);
  const auto edges = sums_.automaton().edges(state);
  for (uint32_t at = node != nullptr ? node->first_child : kNone; at != kNone; at = nodes_[at].next_sibling) {
    const uint32_t step = nodes_[at].step;
    masses_[step] = step < edges.size() ? sums_.weight_of(edges[step]) * nodes_[at].left : 0;
  }
  return std::accumulate(masses_.begin(), masses_.end(), 0.0);
}

uint32_t Urn::child(const Node& node, uint32_t step) const {
  uint32_t at = node.first_child;
  while (at != kNone && nodes_[at].step != step) at = nodes_[at].next_sibling;
  return at;
}

void Urn::draw(Random& random, std::u32string& word) {
  word.clear();
  path_.clear();
  const Node* node = &nodes_.front();
  for (State state = 0;;) {
    double target = masses_left(word.size(), state, node) * random.fraction();
    uint32_t step = 0;
    for (uint32_t index = 0; index < masses_.size() && target >= 0; ++index) {
      if (masses_[index] > 0) step = index;
      target -= masses_[index];
    }
    path_.push_back({state, step, kNone});
    const auto edges = sums_.automaton().edges(state);
    if (step == edges.size()) return;
    word.push_back(edges[step].letter);
    state = edges[step].to;
    const uint32_t below = node != nullptr ? child(*node, step) : kNone;
    node = below != kNone ? &nodes_[below] : nullptr;
  }
}

void Urn::take_out() {
  uint32_t at = 0;
  for (Move& move : path_) {
    move.node = at;
    at = child(nodes_[move.node], move.step);
    if (at != kNone) continue;
    at = static_cast<uint32_t>(nodes_.size());
    nodes_.push_back({.step = move.step, .next_sibling = nodes_[move.node].first_child});
    nodes_[move.node].first_child = at;
  }
  for (size_t length = path_.size(); length-- > 0;) {
    Node& node = nodes_[path_[length].node];
    node.left = PathSums::keep_alive(masses_left(length, path_[length].from, &node));
  }
}

}  // namespace onoma
