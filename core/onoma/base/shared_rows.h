#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace onoma {

/// An immutable sequence that is cheap to copy and to edit. A changed copy shares every block that the change did not
/// touch, so an undo history of a million-row list costs little more than the list. Safe to read from any thread.
template <class Row>
class SharedRows {
 public:
  SharedRows() = default;
  explicit SharedRows(std::vector<Row> rows) { *this = appended(std::move(rows)); }

  size_t size() const { return blocks_->empty() ? 0 : blocks_->back().end; }
  bool empty() const { return size() == 0; }

  const Row& operator[](size_t index) const {
    assert(index < size());
    const auto block = std::ranges::upper_bound(*blocks_, index, {}, &Block::end);
    return (*block->rows)[block->rows->size() - (block->end - index)];
  }

  /// Calls visit(index, row) in order.
  template <class Visit>
  void for_each(Visit visit) const {
    size_t index = 0;
    for (const Block& block : *blocks_) {
      for (const Row& row : *block.rows) visit(index++, row);
    }
  }

  [[nodiscard]] SharedRows appended(std::vector<Row> rows) const {
    if (rows.empty()) return *this;
    auto blocks = *blocks_;
    std::vector<Row> filling;
    if (!blocks.empty() && blocks.back().rows->size() < kBlockSize) {
      filling = *blocks.back().rows;
      blocks.pop_back();
    }
    for (Row& row : rows) {
      filling.push_back(std::move(row));
      if (filling.size() == kBlockSize) add(blocks, std::exchange(filling, {}));
    }
    add(blocks, std::move(filling));
    return SharedRows(std::move(blocks));
  }

  /// Calls change(index, row) on a copy of each row at the ascending `indices`; the row is dropped if it returns false.
  template <class Change>
  [[nodiscard]] SharedRows changed(std::span<const uint32_t> indices, Change change) const {
    if (indices.empty()) return *this;
    assert(std::ranges::is_sorted(indices));
    std::vector<Block> blocks;
    for (const Block& block : *blocks_) {
      if (indices.empty() || indices.front() >= block.end) {
        blocks.push_back({block.rows, end_of(blocks) + block.rows->size()});
        continue;
      }
      std::vector<Row> kept;
      kept.reserve(block.rows->size());
      size_t index = block.end - block.rows->size();
      for (const Row& row : *block.rows) {
        kept.push_back(row);
        if (!indices.empty() && indices.front() == index) {
          indices = indices.subspan(1);
          if (!change(index, kept.back())) kept.pop_back();
        }
        ++index;
      }
      add(blocks, std::move(kept));
    }
    return SharedRows(std::move(blocks));
  }

  [[nodiscard]] SharedRows with(uint32_t index, const Row& replacement) const {
    return changed({&index, 1}, [&](size_t, Row& row) {
      row = replacement;
      return true;
    });
  }

  [[nodiscard]] SharedRows without(std::span<const uint32_t> indices) const {
    return changed(indices, [](size_t, Row&) { return false; });
  }

  /// Identity, not content: true for copies of one value. It takes constant time, so a frame may ask.
  bool operator==(const SharedRows& other) const { return blocks_ == other.blocks_ || (empty() && other.empty()); }

 private:
  static constexpr size_t kBlockSize = 512;

  struct Block {
    std::shared_ptr<const std::vector<Row>> rows;
    size_t end;
  };

  explicit SharedRows(std::vector<Block> blocks)
      : blocks_(std::make_shared<const std::vector<Block>>(std::move(blocks))) {}

  static size_t end_of(const std::vector<Block>& blocks) { return blocks.empty() ? 0 : blocks.back().end; }

  static void add(std::vector<Block>& blocks, std::vector<Row> rows) {
    if (rows.empty()) return;
    const size_t end = end_of(blocks) + rows.size();
    blocks.push_back({std::make_shared<const std::vector<Row>>(std::move(rows)), end});
  }

  std::shared_ptr<const std::vector<Block>> blocks_ = std::make_shared<const std::vector<Block>>();
};

}  // namespace onoma
