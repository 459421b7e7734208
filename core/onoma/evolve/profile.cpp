#include "onoma/evolve/profile.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "onoma/evolve/lanes.h"

namespace onoma {

Sounds sounds_of(const Genome& genome, const Sounds& inventory) {
  Sounds sounds;
  sounds.reserve(genome.size());
  for (size_t at = 0; at < genome.size(); ++at) sounds.push_back(inventory[gene_at(genome, at)]);
  return sounds;
}

Profile::Profile(const Scorer& scorer, const Sounds& seed, const Sounds& inventory) {
  constexpr size_t kRow = ProfileTables<int64_t>::kRow;
  wide_ = {.sounds = inventory.size(), .gap = scorer.grid().gap.value_or(0)};
  wide_.adds.resize(scorer.grid().has_single_gap() ? 0 : kSettings * kRow);
  for (size_t setting = 0; setting < wide_.adds.size() / kRow; ++setting) {
    for (size_t gene = 0; gene < inventory.size(); ++gene)
      wide_.adds[setting * kRow + gene] = scorer.add(inventory[gene], static_cast<Setting>(setting)).total();
  }
  wide_.changes.resize(seed.size() * kRow);
  wide_.surroundings.resize(scorer.grid().surroundings ? seed.size() * kRow : 0);
  wide_.sides.resize(kRow);
  for (size_t gene = 0; gene < inventory.size(); ++gene) {
    wide_.sides[gene] = side_of(&inventory[gene]);
    if (inventory[gene].kind != Sound::Kind::Tone) continue;
    wide_.tones.resize(kRow);
    wide_.tones[gene] = 1;
  }
  for (size_t at = 0; at < seed.size(); ++at) {
    wide_.drops.push_back(scorer.drop(seed, at).total());
    for (size_t gene = 0; gene < inventory.size(); ++gene)
      wide_.changes[at * kRow + gene] = scorer.change(seed, at, inventory[gene]).total();
    for (size_t setting = 0; setting < kSettings && scorer.grid().surroundings; ++setting) {
      wide_.surroundings[at * kRow + setting] =
          scorer.surroundings(setting_of(seed, at), static_cast<Setting>(setting));
    }
  }

  // Most grids are in hundredths, and so fit lanes of 16 bits once their common factor is taken out.
  Points unit = std::gcd(wide_.gap, kOnePoint);
  Points largest_column = std::abs(wide_.gap);
  for (const auto* table : {&wide_.adds, &wide_.drops, &wide_.changes, &wide_.surroundings}) {
    Points largest = 0;
    for (const Points points : *table) {
      unit = std::gcd(unit, points);
      largest = std::max(largest, std::abs(points));
    }
    largest_column += largest;
  }
  longest_narrow_ = std::numeric_limits<int16_t>::max() / (largest_column / unit + 1) - std::ssize(seed);
  const auto narrowed = [](const std::vector<int64_t>& table, Points divisor) {
    std::vector<int16_t> result(table.size());
    std::ranges::transform(table, result.begin(),
                           [&](Points points) { return static_cast<int16_t>(points / divisor); });
    return result;
  };
  narrow_ = {wide_.sounds,
             unit,
             static_cast<int16_t>(wide_.gap / unit),
             narrowed(wide_.adds, unit),
             narrowed(wide_.drops, unit),
             narrowed(wide_.changes, unit),
             narrowed(wide_.surroundings, unit),
             narrowed(wide_.sides, 1),
             narrowed(wide_.tones, 1)};
}

void Profile::score(std::span<const Genome> genomes, std::span<Points> scores) const {
  ptrdiff_t longest = 0;
  for (const Genome& genome : genomes) longest = std::max(longest, std::ssize(genome));
  longest <= longest_narrow_ ? score_in_lanes(narrow_, genomes, scores) : score_in_lanes(wide_, genomes, scores);
}

}  // namespace onoma
