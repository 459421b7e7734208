#include "onoma/text/background.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <tsl/robin_set.h>

#include "onoma/base/assets.h"
#include "onoma/base/random.h"
#include "onoma/base/smoothed_runs.h"
#include "onoma/base/strings.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr size_t kRadix = size_t{1} << kPlainBits;
constexpr long kHighestCost = 'z' - 'a';

}  // namespace

Plain plain_letter(std::string_view letter) {
  const std::string bare = unaccented(letter);
  const char first = bare.empty() ? '\0' : bare.front();
  if (first >= 'a' && first <= 'z') return static_cast<Plain>(first - 'a' + 1);
  if (first == ' ' || first == '-') return kPlainGap;
  return first == '\'' ? kPlainGap + 1 : kNotPlain;
}

bool is_everyday_word(uint64_t plain_word) {
  static const auto words = [] {
    tsl::robin_set<uint64_t, Hash> all;
    for (const auto& row : data_rows(assets::everyday_words())) {
      for (const std::string_view word : row) {
        uint64_t plain = 0;
        for (const char letter : word) plain = with_letter(plain, static_cast<Plain>(letter - 'a' + 1));
        all.insert(plain);
      }
    }
    return all;
  }();
  return words.contains(plain_word);
}

CommonLetters::CommonLetters(const std::vector<double>& counts) {
  constexpr float kBorrowed = 10;
  const std::vector<float> odds = smoothed_runs({counts.begin(), counts.end()}, kRadix, kBorrowed);
  for (size_t triple = 0; triple < kTriples; ++triple)
    costs_[triple] = static_cast<uint8_t>(std::min(std::lround(-std::log(odds[triple]) / kStep), kHighestCost));
}

CommonLetters::CommonLetters(std::string_view text) {
  size_t triple = 0;
  for (const auto& row : data_rows(text)) {
    for (const std::string_view costs : row) {
      assert(triple + costs.size() <= kTriples);
      for (const char cost : costs) costs_[triple++] = static_cast<uint8_t>(cost - 'a');
    }
  }
}

std::string CommonLetters::write() const {
  std::string text;
  for (size_t triple = 0; triple < kTriples; ++triple) {
    text += static_cast<char>('a' + costs_[triple]);
    if ((triple + 1) % kRadix == 0) text += (triple + 1) % (4 * kRadix) == 0 ? '\n' : ' ';
  }
  return text;
}

const CommonLetters& CommonLetters::built_in() {
  static const CommonLetters letters(assets::common_letters());
  return letters;
}

}  // namespace onoma
