#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tsl/robin_set.h>

#include "onoma/base/random.h"

namespace onoma {

/// A letter's number in an Alphabet.
using Letter = char32_t;
using Word = std::u32string_view;

/// Many words in one block of memory.
class Words {
 public:
  size_t size() const { return bounds_.size() - 1; }
  size_t total_letters() const { return letters_.size(); }
  Word operator[](size_t index) const {
    return {letters_.data() + bounds_[index], bounds_[index + 1] - bounds_[index]};
  }

  void push_back(Word word) {
    letters_.append(word);
    bounds_.push_back(letters_.size());
  }

  void renumber(const std::vector<Letter>& new_number) {
    for (Letter& letter : letters_) letter = new_number[letter];
  }

 private:
  std::u32string letters_;
  std::vector<size_t> bounds_{0};
};

/// Distinct words, numbered in the order of their arrival.
class WordSet {
 public:
  size_t size() const { return words_->size(); }
  Word operator[](size_t index) const { return (*words_)[index]; }
  const Words& words() const { return *words_; }
  void reserve(size_t count) { index_.reserve(count); }

  bool contains(Word word) const { return index_.contains(word); }

  /// The word's number, and whether it is new.
  std::pair<uint32_t, bool> insert(Word word) {
    if (const auto found = index_.find(word); found != index_.end()) return {*found, false};
    const auto number = static_cast<uint32_t>(size());
    words_->push_back(word);
    index_.insert(number);
    return {number, true};
  }

 private:
  // The index holds numbers, and hashes and compares each as the word that it stands for.
  struct HashWord {
    const Words* words;

    size_t operator()(Word word) const { return Hash{}(word); }
    size_t operator()(uint32_t number) const { return Hash{}((*words)[number]); }
  };
  struct SameWord {
    using is_transparent = void;
    const Words* words;

    bool operator()(uint32_t left, uint32_t right) const { return left == right; }
    bool operator()(uint32_t number, Word word) const { return (*words)[number] == word; }
    bool operator()(Word word, uint32_t number) const { return (*words)[number] == word; }
  };

  std::unique_ptr<Words> words_ = std::make_unique<Words>();
  tsl::robin_set<uint32_t, HashWord, SameWord, std::allocator<uint32_t>, /*StoreHash=*/true> index_{
      0, HashWord{words_.get()}, SameWord{words_.get()}};
};

}  // namespace onoma
