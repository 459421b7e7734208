#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "onoma/automaton/path_sums.h"
#include "onoma/base/random.h"

namespace onoma {

/// Draws words with their odds among those that have not been taken out. Slower than a Walker, but it reaches the last
/// and rarest word as quickly as the first, and knows when none is left.
///
/// The words taken out form a tree. Each node holds the mass left below it, summed afresh after every change, since
/// subtracting would lose a rare word in the rounding error of a common one.
class Urn {
 public:
  /// `sums` must outlive the urn.
  explicit Urn(const PathSums& sums) : sums_(sums), nodes_{{.left = sums.total()}} {}

  bool empty() const { return nodes_.front().left == 0; }
  size_t nodes() const { return nodes_.size(); }

  /// The urn must not be empty.
  void draw(Random& random, std::u32string& word);

  /// Takes out the word that was drawn last.
  void take_out();

 private:
  /// A node's children lie together, in a run that moves to the end of nodes_ and doubles when it is full.
  struct Node {
    double left = 0;
    uint32_t step = 0;  // an index into the parent's step masses
    uint32_t first_child = 0;
    uint32_t children = 0;
  };
  struct Move {
    uint32_t step;
    double weight;      // of the step's edge; 0 for the end of the word
    double other_mass;  // what was left by all the other steps
    uint32_t node = 0;  // the node moved from, once take_out has made it
  };

  uint32_t find_or_add_child(uint32_t parent, uint32_t step);

  const PathSums& sums_;
  std::vector<Node> nodes_;
  std::vector<Move> path_;
  std::vector<double> masses_;
  std::vector<double> running_;  // their sums so far
};

}  // namespace onoma
