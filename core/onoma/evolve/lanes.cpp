#include "onoma/evolve/lanes.h"

#include <algorithm>

// Highway compiles this file once for each instruction set. Those left out would add build time and no speed. The bits
// below HWY_AVX3 are its successors, which older releases have no names for.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | (HWY_AVX3 - 1))
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "onoma/evolve/lanes.cpp"
#include <hwy/foreach_target.h>
// This must follow the other.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace onoma::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// row[index] in each lane, where every index is below `size`.
template <class Tag>
HWY_INLINE hn::Vec<Tag> look_up(Tag tag, const hn::TFromD<Tag>* row, size_t size, hn::Vec<Tag> index) {
  using Lane = hn::TFromD<Tag>;
  if constexpr (sizeof(Lane) > 2) {
    return hn::GatherIndex(tag, row, index);
  } else {
    const size_t lanes = hn::Lanes(tag);
#if HWY_MAJOR == 1 && HWY_MINOR == 0  // which cannot shuffle 16-bit lanes
    Lane each[hn::MaxLanes(Tag())];
    hn::StoreU(index, tag, each);
    for (size_t lane = 0; lane < lanes; ++lane) each[lane] = row[std::min(static_cast<size_t>(each[lane]), size - 1)];
    return hn::LoadU(tag, each);
#else
    const auto within = hn::IndicesFromVec(tag, hn::And(index, hn::Set(tag, static_cast<Lane>(lanes - 1))));
    auto found = hn::TableLookupLanes(hn::LoadU(tag, row), within);
    for (size_t first = lanes; first < size; first += lanes) {
      found = hn::IfThenElse(hn::Lt(index, hn::Set(tag, static_cast<Lane>(first))), found,
                             hn::TableLookupLanes(hn::LoadU(tag, row + first), within));
    }
    return found;
#endif
  }
}

/// What setting_of gives for each of `genes`, which like `settings` holds a vector for each place.
template <class Tag, class Lane>
HWY_INLINE void find_settings(Tag tag, const ProfileTables<Lane>& tables, const Lane* genes, hn::Vec<Tag> lengths,
                              size_t longest, Lane* settings) {
  const size_t lanes = hn::Lanes(tag);
  const auto zero = hn::Zero(tag);
  const auto one = hn::Set(tag, 1);
  auto has_tones = zero;
  for (size_t at = 0; at < longest && !tables.tones.empty(); ++at) {
    const auto tone = look_up(tag, tables.tones.data(), tables.sounds, hn::LoadU(tag, genes + at * lanes));
    has_tones = hn::Or(has_tones, hn::IfThenElseZero(hn::Lt(hn::Set(tag, static_cast<Lane>(at)), lengths), tone));
  }
  auto syllable = zero;
  auto left = zero;
  auto own = look_up(tag, tables.sides.data(), tables.sounds, hn::LoadU(tag, genes));
  for (size_t at = 0; at < longest; ++at) {
    const auto right =
        hn::IfThenElseZero(hn::Lt(hn::Set(tag, static_cast<Lane>(at + 1)), lengths),
                           look_up(tag, tables.sides.data(), tables.sounds, hn::LoadU(tag, genes + (at + 1) * lanes)));
    hn::StoreU(hn::Add(hn::Add(syllable, right), hn::Add(left, hn::Add(left, left))), tag, settings + at * lanes);
    const auto tone = tables.tones.empty()
                          ? zero
                          : look_up(tag, tables.tones.data(), tables.sounds, hn::LoadU(tag, genes + at * lanes));
    syllable =
        hn::IfThenElse(hn::Eq(hn::IfThenElse(hn::Eq(has_tones, one), tone, own), one), hn::Set(tag, 9), syllable);
    left = own;
    own = right;
  }
}

template <class Lane>
void score_all(const ProfileTables<Lane>& tables, std::span<const Genome> genomes, std::span<Points> scores) {
  constexpr size_t kRow = ProfileTables<Lane>::kRow;
  const hn::ScalableTag<Lane> tag;
  const size_t lanes = hn::Lanes(tag);
  const size_t places = tables.drops.size();
  std::vector<Lane> memory((3 * kLongestGenome + places + 3) * lanes);
  Lane* HWY_RESTRICT const genes = memory.data();
  Lane* HWY_RESTRICT const settings = genes + (kLongestGenome + 1) * lanes;
  Lane* HWY_RESTRICT const adds = settings + kLongestGenome * lanes;
  Lane* HWY_RESTRICT const column = adds + kLongestGenome * lanes;
  Lane* HWY_RESTRICT const by_lane = column + places * lanes;
  std::fill_n(adds, kLongestGenome * lanes, tables.gap);

  for (size_t first = 0; first < genomes.size(); first += lanes) {
    const size_t count = std::min(lanes, genomes.size() - first);
    size_t longest = 0;
    for (size_t lane = 0; lane < count; ++lane) {
      const std::string_view genome = genomes[first + lane];
      for (size_t at = 0; at < genome.size(); ++at) genes[at * lanes + lane] = static_cast<unsigned char>(genome[at]);
      by_lane[lane] = static_cast<Lane>(genome.size());
      longest = std::max(longest, genome.size());
    }
    const auto lengths = hn::LoadU(tag, by_lane);
    if (!tables.surroundings.empty() || !tables.adds.empty())
      find_settings(tag, tables, genes, lengths, longest, settings);
    for (size_t at = 0; at < longest * lanes && !tables.adds.empty(); ++at)
      adds[at] = tables.adds[static_cast<size_t>(settings[at]) * kRow + static_cast<size_t>(genes[at])];

    auto result = hn::Zero(tag);
    for (size_t place = 0; place < places; ++place) {
      result = hn::Add(result, hn::Set(tag, tables.drops[place]));
      hn::StoreU(result, tag, column + place * lanes);
    }
    auto top = hn::Zero(tag);
    for (size_t at = 0; at < longest; ++at) {
      const auto gene = hn::LoadU(tag, genes + at * lanes);
      const auto setting = hn::LoadU(tag, settings + at * lanes);
      const auto gap = hn::LoadU(tag, adds + at * lanes);
      auto diagonal = top;
      top = hn::Add(top, gap);
      auto cell = top;
      for (size_t place = 0; place < places; ++place) {
        auto paired = hn::Add(diagonal, look_up(tag, &tables.changes[place * kRow], tables.sounds, gene));
        if (!tables.surroundings.empty())
          paired = hn::Add(paired, look_up(tag, &tables.surroundings[place * kRow], kSettings, setting));
        diagonal = hn::LoadU(tag, column + place * lanes);
        cell = hn::Max(hn::Max(paired, hn::Add(diagonal, gap)), hn::Add(cell, hn::Set(tag, tables.drops[place])));
        hn::StoreU(cell, tag, column + place * lanes);
      }
      result = hn::IfThenElse(hn::Eq(lengths, hn::Set(tag, static_cast<Lane>(at + 1))), cell, result);
    }
    hn::StoreU(result, tag, by_lane);
    const Points unit = tables.unit;
    for (size_t lane = 0; lane < count; ++lane) scores[first + lane] = by_lane[lane] * unit;
  }
}

void score_narrow(const ProfileTables<int16_t>& tables, std::span<const Genome> genomes, std::span<Points> scores) {
  score_all(tables, genomes, scores);
}
void score_wide(const ProfileTables<int64_t>& tables, std::span<const Genome> genomes, std::span<Points> scores) {
  score_all(tables, genomes, scores);
}

}  // namespace
}  // namespace onoma::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace onoma {

HWY_EXPORT(score_narrow);
HWY_EXPORT(score_wide);

void score_in_lanes(const ProfileTables<int16_t>& tables, std::span<const Genome> genomes, std::span<Points> scores) {
  HWY_DYNAMIC_DISPATCH(score_narrow)(tables, genomes, scores);
}
void score_in_lanes(const ProfileTables<int64_t>& tables, std::span<const Genome> genomes, std::span<Points> scores) {
  HWY_DYNAMIC_DISPATCH(score_wide)(tables, genomes, scores);
}

}  // namespace onoma
#endif
