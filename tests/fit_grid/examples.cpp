#include "tests/fit_grid/examples.h"

#include "onoma/base/files.h"
#include "onoma/base/strings.h"
#include "onoma/phonetics/ipa.h"

namespace onoma::fit_grid {
namespace {

std::vector<std::vector<std::string>> read_rows(const std::filesystem::path& path) {
  const std::string text = read_file(path);
  std::vector<std::vector<std::string>> rows;
  for (const std::string_view line : split(text, "\n")) {
    const auto cells = split(line, "\t");
    if (!line.starts_with('#')) rows.emplace_back(cells.begin(), cells.end());
  }
  return rows;
}

}  // namespace

size_t Examples::place_of(const GridFeatures& features) {
  std::vector<std::pair<size_t, int>> key;
  for (const auto& [weight, hundredths] : features.terms()) key.emplace_back(weight, hundredths);
  const auto [known, is_new] = places_.try_emplace(key, costs.size());
  if (is_new) costs.push_back(features);
  return known->second;
}

Lattice Examples::lattice_of(const Sounds& seed, const Sounds& variant) {
  const size_t free = place_of(GridFeatures::of_settings(0, 0));
  const bool aligns = job == GridJob::Alignment;
  const auto gaps_of = [&](const Sounds& sounds) {
    std::vector<Costs> gaps;
    for (size_t at = 0; at < sounds.size(); ++at) {
      const Setting setting = setting_of(sounds, at);
      gaps.push_back({place_of(GridFeatures::of_gap(sounds[at], gap_place(setting))),
                      place_of(GridFeatures::of_gap_setting(sounds[at], setting)),
                      aligns ? place_of(GridFeatures::of_omission(sounds, at)) : free});
    }
    return gaps;
  };
  Lattice lattice{{}, gaps_of(seed), gaps_of(variant)};
  for (size_t row = 0; row < seed.size(); ++row) {
    for (size_t column = 0; column < variant.size(); ++column) {
      lattice.pairs.push_back(
          {seed[row] == variant[column] ? free : place_of(GridFeatures::of_change(seed[row], variant[column])),
           place_of(GridFeatures::of_settings(setting_of(seed, row), setting_of(variant, column))),
           aligns ? place_of(GridFeatures::of_pairing(seed, row, variant, column)) : free});
    }
  }
  return lattice;
}

Examples::Examples(GridJob its_job, const std::filesystem::path& folder, const std::filesystem::path& preferences_file)
    : job(its_job) {
  const auto families = read_rows(folder / "bdpa_families.txt");
  std::map<std::string, size_t> family_numbers;
  for (const auto& row : read_rows(folder / "bdpa_sample.tsv")) {
    const auto upper = split(row.at(0), " ");
    const auto lower = split(row.at(1), " ");
    Sounds seed;
    Sounds variant;
    std::string moves;
    for (size_t at = 0; at < upper.size(); ++at) {
      if (upper[at] != "-") seed.push_back(read_sound(upper[at]));
      if (lower.at(at) != "-") variant.push_back(read_sound(lower[at]));
      if (upper[at] != "-" || lower[at] != "-") moves += upper[at] == "-" ? 'i' : lower[at] == "-" ? 'd' : 'p';
    }
    const auto family = family_numbers.try_emplace(families.at(aligned.size()).at(0), family_numbers.size()).first;
    aligned.push_back({lattice_of(seed, variant), moves, family->second});
  }
  std::string standard;
  for (const auto& row : read_rows(folder / "rated_pairs.tsv")) {
    if (row.at(0) != standard) rating_sets.emplace_back();
    standard = row[0];
    rating_sets.back().push_back({lattice_of(read_ipa(row[0]), read_ipa(row.at(1))), std::stod(row.at(2))});
  }
  for (const auto& row : read_rows(preferences_file)) {
    const Sounds seed = read_ipa(row.at(0));
    preferences.push_back({lattice_of(seed, read_ipa(row.at(1))), lattice_of(seed, read_ipa(row.at(2)))});
  }
}

}  // namespace onoma::fit_grid
