#include "onoma/automaton/urn.h"

#include <bit>
#include <numeric>
#include <ranges>

namespace onoma {

void Urn::draw(Random& random, std::u32string& word) {
  word.clear();
  path_.clear();
  Node node = nodes_.front();
  for (State state = 0;;) {
    const auto edges = sums_.automaton().edges(state);
    const auto weight_of = [&](uint32_t step) { return step < edges.size() ? sums_.weight_of(edges[step]) : 0; };
    const auto children = std::span(nodes_).subspan(node.first_child, node.children);
    sums_.step_masses(word.size(), state, masses_);
    for (const Node& child : children) masses_[child.step] = weight_of(child.step) * child.left;

    running_.resize(masses_.size());
    std::partial_sum(masses_.begin(), masses_.end(), running_.begin());
    const double total = running_.back();
    const double target = total * random.fraction();
    auto step = static_cast<uint32_t>(std::ranges::count_if(running_, [=](double sum) { return sum <= target; }));
    while (step == masses_.size() || masses_[step] == 0) --step;  // the target was rounded up to the total

    // Subtracting is exact enough unless the step has nearly all of the mass.
    constexpr double kLeastToSubtract = 1e-6;
    double others = total - std::exchange(masses_[step], 0);
    if (others < total * kLeastToSubtract) others = std::accumulate(masses_.begin(), masses_.end(), 0.0);
    path_.push_back({step, weight_of(step), others});
    if (step == edges.size()) return;
    word.push_back(edges[step].letter);
    state = edges[step].to;
    const auto child = std::ranges::find(children, step, &Node::step);
    node = child != children.end() ? *child : Node();
  }
}

uint32_t Urn::find_or_add_child(uint32_t parent, uint32_t step) {
  const Node before = nodes_[parent];
  for (uint32_t child = before.first_child; child < before.first_child + before.children; ++child) {
    if (nodes_[child].step == step) return child;
  }
  if (before.children == 0 || std::has_single_bit(before.children)) {
    nodes_[parent].first_child = static_cast<uint32_t>(nodes_.size());
    nodes_.resize(nodes_.size() + std::max(2 * before.children, 1U));
    std::copy_n(&nodes_[before.first_child], before.children, &nodes_[nodes_[parent].first_child]);
  }
  const uint32_t child = nodes_[parent].first_child + nodes_[parent].children++;
  nodes_[child].step = step;
  return child;
}

void Urn::take_out() {
  uint32_t node = 0;
  for (Move& move : path_) {
    move.node = node;
    node = find_or_add_child(node, move.step);
  }
  double left = 0;
  for (const Move& move : std::views::reverse(path_)) {
    nodes_[move.node].left = left = PathSums::keep_alive(move.other_mass + move.weight * left);
  }
}

}  // namespace onoma
