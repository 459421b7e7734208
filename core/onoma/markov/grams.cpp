#include "onoma/markov/grams.h"

#include <algorithm>
#include <utility>

#include "onoma/automaton/automaton.h"
#include "onoma/base/budgets.h"

namespace onoma {
namespace {

struct Occurrence {
  uint32_t next;  // the position of the token after the gram
  float weight;
  float softened_weight;
};

}  // namespace

std::vector<Token> Grams::tokenise() {
  const Words& names = corpus_->names.words();
  WordSet runs;
  for (Letter letter = 0; step_ == 1 && letter < corpus_->alphabet.size(); ++letter) runs.insert({&letter, 1});
  for (size_t name = 0; step_ > 1 && name < names.size(); ++name) {
    for (size_t at = 0; at < names[name].size(); at += step_) runs.insert(names[name].substr(at, step_));
  }
  for (size_t run = 0; run < runs.size(); ++run) runs_.emplace_back(runs[run]);
  std::ranges::sort(runs_);

  std::vector<Token> text;
  text.reserve(names.total_letters() + 2 * names.size());
  for (size_t name = 0; name < names.size(); ++name) {
    const Word word = names[name];
    text.push_back(start_token());
    for (size_t at = 0; at < word.size(); at += step_) {
      text.push_back(step_ == 1 ? word[at] + 1 : *token_of(word.substr(at, step_)));
    }
    text.push_back(kEnd);
  }
  return text;
}

Grams::Grams(std::shared_ptr<const Corpus> corpus, int step, int order, int highest_tried, const Task& task)
    : corpus_(std::move(corpus)), step_(step), grams_(1), length_starts_{0, 1} {
  const std::vector<Token> text = tokenise();

  // The occurrences of each gram of the current length lie together. Grouping each such run by its next token gives
  // the gram's children in order, and their runs, with no hashing.
  std::vector<Occurrence> occurrences;
  occurrences.reserve(text.size());
  for (uint32_t at = 0, name = 0; at < text.size(); ++at) {
    occurrences.push_back({at, to_weight(corpus_->weights[name]), to_weight(corpus_->softened_weights[name])});
    if (text[at] == kEnd) ++name;
  }
  grams_[0].count = static_cast<uint32_t>(text.size());
  std::vector<Occurrence> grouped(occurrences.size());
  std::vector<uint32_t> places(start_token() + 1);
  std::vector<Token> followers;
  grams_.reserve(std::min(2 * text.size(), 2 * budgets.grams));

  for (int length = 0; length <= std::max(order, 1) || (length <= highest_tried && grams_.size() < budgets.grams);
       ++length) {
    const Occurrence* unread = occurrences.data();
    uint32_t written = 0;
    for (const GramId parent : of_length(length)) {
      task.tick(parent, grams_.size());
      grams_[parent].first_child = static_cast<GramId>(grams_.size());
      const std::span run(unread, grams_[parent].count);
      unread += run.size();
      if (parent != 0 && grams_[parent].token == kEnd) continue;

      followers.clear();
      for (const Occurrence& occurrence : run) {
        if (places[text[occurrence.next]]++ == 0) followers.push_back(text[occurrence.next]);
      }
      std::ranges::sort(followers);
      for (const Token token : followers) written += std::exchange(places[token], written);
      const uint32_t run_start = places[followers.front()];
      for (Occurrence occurrence : run) {
        const Token token = text[occurrence.next++];
        grouped[places[token]++] = occurrence;
      }

      uint32_t at = run_start;
      for (const Token token : followers) {
        Gram gram{.token = token, .prefix = parent, .count = places[token] - at};
        double weight = 0;
        double softened_weight = 0;
        for (; at < places[token]; ++at) {
          weight += grouped[at].weight;
          softened_weight += grouped[at].softened_weight;
        }
        gram.weight = static_cast<float>(weight);
        gram.softened_weight = static_cast<float>(softened_weight);
        if (parent != 0) {
          gram.suffix = *child(grams_[parent].suffix, token);
          ++grams_[gram.suffix].predecessors;
          grams_[gram.suffix].predecessor_weight += gram.softened_weight / static_cast<float>(gram.count);
        }
        grams_.push_back(gram);
        places[token] = 0;
      }
    }
    std::swap(occurrences, grouped);
    length_starts_.push_back(static_cast<GramId>(grams_.size()));
  }
  const GramId end = length_starts_.back();
  grams_.emplace_back();
  for (GramId leaf = first_of_length(highest_order() + 1); leaf <= end; ++leaf) grams_[leaf].first_child = end;
}

std::optional<GramId> Grams::child(GramId gram, Token token) const {
  const auto first = grams_.begin() + grams_[gram].first_child;
  const auto end = grams_.begin() + grams_[gram + 1].first_child;
  const auto found = std::ranges::lower_bound(first, end, token, {}, &Gram::token);
  if (found == end || found->token != token) return std::nullopt;
  return static_cast<GramId>(found - grams_.begin());
}

std::optional<Token> Grams::token_of(Word letters) const {
  const auto found = std::ranges::lower_bound(runs_, letters, {}, [](const auto& run) { return Word(run); });
  if (found == runs_.end() || *found != letters) return std::nullopt;
  return static_cast<Token>(found - runs_.begin()) + 1;
}

}  // namespace onoma
