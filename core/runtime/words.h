#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/random.h"

namespace onoma::runtime {

/// A letter's number in an alphabet.
using Letter = char32_t;
using Word = std::u32string_view;

/// A view of an array that someone else keeps alive.
template <class Item>
struct Span {
  Span() = default;
  Span(const Item* first, size_t count) : data(first), size(count) {}
  Span(const std::vector<Item>& items) : Span(items.data(), items.size()) {}

  const Item& operator[](size_t index) const { return data[index]; }
  const Item* begin() const { return data; }
  const Item* end() const { return data + size; }

  const Item* data = nullptr;
  size_t size = 0;
};

/// Distinct words and their hash table, as flat data.
struct WordTable {
  static constexpr uint32_t kAbsent = UINT32_MAX;

  struct Slot {
    uint32_t hash = 0;
    uint32_t number = kAbsent;
  };

  Word letters;
  Span<uint32_t> bounds;  ///< of each word in `letters`, and the end of the last
  Span<Slot> slots;       ///< none, or a power of two that are at most half full; probed in turn from the hash

  static uint32_t hash_of(Word word) { return static_cast<uint32_t>(hash<Letter>(word)); }

  /// The slot that holds the word, or else the empty one where it belongs.
  size_t probe(Word word, uint32_t its_hash) const {
    for (size_t at = its_hash;; ++at) {
      at &= slots.size - 1;
      const auto [held_hash, number] = slots[at];
      if (number == kAbsent) return at;
      if (held_hash == its_hash && Word(&letters.data()[bounds[number]], bounds[number + 1] - bounds[number]) == word)
        return at;
    }
  }

  /// The word's number, or kAbsent.
  uint32_t find(Word word) const { return slots.size == 0 ? kAbsent : slots[probe(word, hash_of(word))].number; }
  bool contains(Word word) const { return find(word) != kAbsent; }
};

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
    bounds_.push_back(static_cast<uint32_t>(letters_.size()));
  }

  void renumber(const std::vector<Letter>& new_number) {
    for (Letter& letter : letters_) letter = new_number[letter];
  }

 private:
  friend class WordSet;

  std::u32string letters_;
  std::vector<uint32_t> bounds_{0};
};

/// Distinct words, numbered in the order of their arrival.
class WordSet {
 public:
  size_t size() const { return words_.size(); }
  Word operator[](size_t index) const { return words_[index]; }
  const Words& words() const { return words_; }
  WordTable table() const { return {words_.letters_, words_.bounds_, slots_}; }
  bool contains(Word word) const { return table().contains(word); }

  void reserve(size_t count) {
    size_t slots = std::max<size_t>(slots_.size(), 32);
    while (slots < 2 * count) slots *= 2;
    for (const WordTable::Slot held : std::exchange(slots_, std::vector<WordTable::Slot>(slots))) {
      if (held.number == WordTable::kAbsent) continue;
      size_t at = held.hash & (slots - 1);
      while (slots_[at].number != WordTable::kAbsent) at = (at + 1) & (slots - 1);
      slots_[at] = held;
    }
  }

  /// The word's number, and whether it is new.
  std::pair<uint32_t, bool> insert(Word word) {
    if (2 * size() >= slots_.size()) reserve(size() + 1);
    const uint32_t its_hash = WordTable::hash_of(word);
    WordTable::Slot& slot = slots_[table().probe(word, its_hash)];
    if (slot.number != WordTable::kAbsent) return {slot.number, false};
    slot = {its_hash, static_cast<uint32_t>(size())};
    words_.push_back(word);
    return {slot.number, true};
  }

 private:
  Words words_;
  std::vector<WordTable::Slot> slots_;
};

}  // namespace onoma::runtime
