#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/phonetics/sound.h"

namespace onoma {

inline constexpr std::array<std::string_view, 10> kMannerNames{
    "stop", "implosive", "click", "affricate", "fricative", "nasal", "trill", "tap", "approximant", "glide"};

/// assets/sounds.txt, read.
struct Chart {
  using Row = std::vector<std::string_view>;

  std::vector<Row> rows;
  std::vector<std::pair<std::string_view, float>> places;
  std::vector<std::string_view> letters;           ///< in the file's order
  std::map<std::string_view, Sound> plain_sounds;  ///< by letter
  std::map<std::string_view, std::string_view> aliases;
  Row together;

  std::vector<Row> rows_of(std::string_view keyword) const;
};

const Chart& chart();

}  // namespace onoma
