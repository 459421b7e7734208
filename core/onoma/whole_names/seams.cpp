#include "onoma/whole_names/seams.h"

#include <algorithm>
#include <cassert>

namespace onoma {
namespace {

constexpr float kStrongestByLetters = 6;

/// The letters across a seam are unusual, and those after it are a usual way to start.
float strength_by_letters(Word name, size_t cut, const LetterKinds& letters, const CommonLetters& common) {
  constexpr float kUsualCost = 3;
  if (!letters.latin || cut < 2 || cut + 2 > name.size() || letters.is_vowel(name[cut])) return 0;
  const auto plain = [&](size_t at) { return letters.plain[name[at]]; };
  const float across = common.log_odds(with_letter(with_letter(plain(cut - 2), plain(cut - 1)), plain(cut)));
  const float opening = common.log_odds(with_letter(plain(cut), plain(cut + 1)));
  return std::clamp(opening + kUsualCost - across, 0.0F, kStrongestByLetters);
}

/// A longer word is less likely to be there by chance.
float strength_by_word(const Seam& seam, size_t length) {
  return seam.is_word && length > 2 ? static_cast<float>(std::min<size_t>(length - 2, 3)) : 0;
}

std::vector<Seam> mark_words(const AffixTable& affixes, const LetterKinds& letters) {
  std::vector<Seam> seams(affixes.size());
  for (uint32_t affix = 0; affix < affixes.size(); ++affix)
    seams[affix].is_word = letters.are_words || letters.is_everyday(affixes[affix].letters);
  return seams;
}

}  // namespace

Seams::Seams(std::span<const Example> examples, const LetterKinds& letters, const AffixTable& heads,
             const AffixTable& tails, const CommonLetters& common)
    : of_heads(mark_words(heads, letters)), of_tails(mark_words(tails, letters)) {
  std::vector<float> strengths;
  uint32_t first_cut = 0;
  float own_names = 0;
  for (const Example& example : examples) {
    const Word name = example.word;
    const auto head_at = [&](size_t cut) -> Seam& { return of_heads[heads.at_cuts()[first_cut + cut - 1]]; };
    const auto tail_at = [&](size_t cut) -> Seam& { return of_tails[tails.at_cuts()[first_cut + cut - 1]]; };
    const bool is_own = example.role != Example::Role::Stranger;
    const size_t known_joins = between_words.size();
    strengths.assign(name.size(), 0);
    for (uint32_t cut = 1; cut < name.size(); ++cut) {
      const bool at_gap = letters.is_gap(name[cut]) || letters.is_gap(name[cut - 1]);
      strengths[cut] = at_gap ? 2 * kStrongestByLetters : strength_by_letters(name, cut, letters, common);
      strengths[cut] += strength_by_word(head_at(cut), cut) + strength_by_word(tail_at(cut), name.size() - cut);
      if (!head_at(cut).is_word || !tail_at(cut).is_word) continue;
      strengths[cut] += kStrongestByLetters;
      if (is_own) between_words.push_back(first_cut + cut - 1);
    }
    const float strongest = std::ranges::max(strengths);
    for (size_t cut = 1; cut < name.size(); ++cut) {
      for (Seam* seam : {&head_at(cut), &tail_at(cut)}) {
        seam->strength = std::max(seam->strength, strengths[cut]);
        seam->shortfall = std::max(seam->shortfall, strengths[cut] - strongest);
      }
    }
    if (is_own) own_names += 1;
    if (between_words.size() > known_joins) compound_share += 1;
    first_cut += static_cast<uint32_t>(name.size() - 1);
  }
  assert(first_cut == heads.at_cuts().size());
  compound_share /= std::max(own_names, 1.0F);
}

}  // namespace onoma
