#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "onoma/lists/blend.h"

namespace onoma {

/// One step of a chain: a name's end, a run of letters, or a name's start. Runs are numbered in alphabetical order.
using Token = uint32_t;
using GramId = uint32_t;

/// A sequence of tokens that occurs in the corpus.
struct Gram {
  Token token = 0;    ///< the last one
  GramId prefix = 0;  ///< the gram without its last token
  GramId suffix = 0;  ///< the gram without its first token
  GramId first_child = 0;
  uint32_t count = 0;         ///< occurrences in distinct names
  uint32_t predecessors = 0;  ///< distinct tokens before it; 0 if it opens a name, or is as long as any counted
  float weight = 0;           ///< occurrences, by the names' weights
  float softened_weight = 0;
  float predecessor_weight = 0;  ///< the mean softened weight behind each predecessor, summed
};

/// Every gram of a corpus up to some length, as a tree in breadth-first order. Gram 0 is the empty one. One count
/// serves the chains of all orders.
class Grams {
 public:
  static constexpr Token kEnd = 0;

  /// The highest order that is tried when the order is chosen by fit. It is less for a very large corpus.
  static constexpr int kHighestTriedOrder = 6;

  /// Counts enough for a chain of `order` and, if that is not too much, for those up to `highest_tried`.
  Grams(std::shared_ptr<const Corpus> corpus, int step, int order, int highest_tried, const Task& task = {});

  const std::shared_ptr<const Corpus>& corpus() const { return corpus_; }
  size_t step() const { return step_; }
  int highest_order() const { return static_cast<int>(length_starts_.size()) - 3; }

  const Gram& operator[](GramId gram) const { return grams_[gram]; }
  auto children(GramId gram) const { return std::views::iota(grams_[gram].first_child, grams_[gram + 1].first_child); }
  std::optional<GramId> child(GramId gram, Token token) const;

  /// The grams of `length` tokens are numbered from first_of_length(length) up to first_of_length(length + 1).
  GramId first_of_length(int length) const { return length_starts_[length]; }
  auto of_length(int length) const { return std::views::iota(first_of_length(length), first_of_length(length + 1)); }

  Token start_token() const { return static_cast<Token>(runs_.size()) + 1; }
  GramId start() const { return first_of_length(2) - 1; }

  /// The letters of a token that is neither the start nor the end.
  Word letters(Token token) const { return runs_[token - 1]; }
  std::optional<Token> token_of(Word letters) const;

 private:
  /// Each name as its start, its runs and its end.
  std::vector<Token> tokenise();

  std::shared_ptr<const Corpus> corpus_;
  size_t step_;
  std::vector<std::u32string> runs_;
  std::vector<Gram> grams_;  // with one extra at the end, which closes the last gram's children
  std::vector<GramId> length_starts_;
};

}  // namespace onoma
