#include "onoma/phonetics/chart.h"

#include <algorithm>

#include "onoma/base/assets.h"
#include "onoma/base/strings.h"
#include "onoma/lists/weights.h"

namespace onoma {
namespace {

float number(std::string_view text) { return static_cast<float>(parse_weight(text).value()); }

Chart read_chart() {
  Chart read{.rows = data_rows(assets::sound_features())};
  const auto add = [&](std::string_view letter, const Sound& sound) {
    if (letter == "-") return;
    read.letters.push_back(letter);
    read.plain_sounds[letter] = sound;
  };
  for (const Chart::Row& row : read.rows) {
    if (row[0] == "place") read.places.emplace_back(row[1], number(row[2]));
    if (row[0] == "alias") read.aliases[row[1]] = row[2];
    if (row[0] == "together") read.together = row;
    for (size_t column = 3; column < row.size() && (row[0] == "consonant" || row[0] == "vowel"); ++column) {
      if (row[0] == "vowel") {
        const VowelQuality quality{number(row[1]), number(row[2]), column == 4};
        add(row[column], {.kind = Sound::Kind::Vowel, .voiced = true, .from = quality, .to = quality});
        continue;
      }
      const auto manner = static_cast<Manner>(std::ranges::find(kMannerNames, row[1]) - kMannerNames.begin());
      const float place = std::ranges::find(read.places, row[2], [](const auto& known) { return known.first; })->second;
      add(row[column], {.kind = Sound::Kind::Consonant, .manner = manner, .place = place, .voiced = column == 4});
    }
  }
  for (const Chart::Row& row : read.rows_of("glide")) {
    read.plain_sounds[row[1]].from = read.plain_sounds[row[2]].from;
    read.plain_sounds[row[1]].to = read.plain_sounds[row[2]].from;
  }
  for (const Chart::Row& row : read.rows_of("trait")) {
    const auto trait = row[1] == "lateral" ? &Sound::lateral : row[1] == "rhotic" ? &Sound::rhotic : &Sound::sibilant;
    for (const auto letter : std::span(row).subspan(2)) read.plain_sounds.at(letter).*trait = true;
  }
  return read;
}

}  // namespace

std::vector<Chart::Row> Chart::rows_of(std::string_view keyword) const {
  std::vector<Row> found;
  std::ranges::copy_if(rows, std::back_inserter(found), [&](const Row& row) { return row[0] == keyword; });
  return found;
}

const Chart& chart() {
  static const Chart read = read_chart();
  return read;
}

}  // namespace onoma
