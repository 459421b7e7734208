#include "runtime/name_table.h"

#include "runtime/walker.h"

namespace onoma::runtime {

NameTable::NameTable(const Style& style, Rows& rows, double least_width) {
  static_assert(kLeastWidth > 2 * Walker::kLeastWidth);
  constexpr size_t kMostSteps = 16'000'000;
  constexpr size_t kMostBytes = 64'000'000;
  struct Visit {
    uint32_t step;
    uint32_t length;
    double start;
    double width;
  };
  std::vector<Visit> waiting;
  const auto open = [&](Row row, uint32_t length, double start, double width) {
    for (uint32_t heavier = 0; heavier < row.size; ++heavier) {
      const uint32_t step = row.first + row.size - 1 - heavier;
      if (width * rows[step].share() < least_width) return;
      waiting.push_back({step, length, start + width * rows[step].start, width * rows[step].share()});
    }
  };
  open(rows.start(), 0, 0, 1);
  std::u32string word;
  for (size_t steps = 0; !waiting.empty() && steps < kMostSteps && text_.size() < kMostBytes; ++steps) {
    const Visit visit = waiting.back();
    waiting.pop_back();
    word.resize(visit.length);
    if (rows[visit.step].letter != Step::kEnd) {
      word.push_back(rows[visit.step].letter);
      open(rows.after(visit.step, word.size()), visit.length + 1, visit.start, visit.width);
      continue;
    }
    // A margin of one 2^-32th at each end is far more than all the rounding of a walk.
    const size_t start = text_.size();
    if (style.fits(word)) style.spelling.append(word, text_);
    stretches_.insert(stretches_.end() - 1,
                      {static_cast<uint32_t>(visit.start * 0x1p32 + 2),
                       static_cast<uint32_t>((visit.start + visit.width) * 0x1p32 - 2), static_cast<uint32_t>(start),
                       static_cast<uint32_t>(text_.size() - start)});
  }

  while ((size_t{1} << (32 - shift_)) < 2 * stretches_.size()) --shift_;
  guide_.resize(size_t{1} << (32 - shift_));
  for (uint32_t slot = 0, stretch = 0; slot < guide_.size(); ++slot) {
    while (stretches_[stretch].last < slot << shift_) ++stretch;
    guide_[slot] = stretch;
  }
}

}  // namespace onoma::runtime
