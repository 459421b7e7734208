#include "onoma/markov/capitals.h"

#include <algorithm>
#include <bit>
#include <map>

#include "onoma/text/letters.h"

namespace onoma {
namespace {

using Mask = Lettering::Mask;
using Part = runtime::Spelling::Part;
constexpr size_t kLongestOpening = runtime::Spelling::kLongestOpening;

/// Calls visit(part, its mask, whether it is the whole name) for each name that the source writes in mixed case.
template <class Visit>
void for_each_written_part(const Corpus& corpus, const runtime::Spelling& spelling, Visit visit) {
  constexpr size_t kMaskBits = 64;
  for (size_t index = 0; index < corpus.names.size(); ++index) {
    const Word name = corpus.names[index];
    if (corpus.capitals[index] == 0 || name.size() >= kMaskBits) continue;
    spelling.for_each_part(name, [&](const Part& part) {
      const Mask mask = (corpus.capitals[index] >> part.start) & ((Mask{1} << part.letters.size()) - 1);
      visit(part, mask, part.letters.size() == name.size());
    });
  }
}

void learn_whole_parts(const Corpus& corpus, Lettering& lettering) {
  std::map<std::pair<bool, Word>, std::map<Mask, int>> votes;
  std::map<std::pair<Letter, bool>, int> votes_after_separator;  // above 0 for a capital
  for_each_written_part(corpus, lettering.view(), [&](const Part& part, Mask mask, bool is_alone) {
    if (is_alone) return;
    const bool is_first_vote = votes[{part.opens_name, part.letters}][mask]++ == 0;
    if (is_first_vote && !part.opens_name)
      votes_after_separator[{part.separator, part.after_initial}] += mask != 0 ? 1 : -1;
  });
  for (const auto& [part, tally] : votes) {
    const Mask mask =
        std::ranges::max_element(tally, {}, [](const auto& vote) { return std::pair(vote.second, vote.first); })->first;
    lettering.whole_parts.set(part.second, part.first, mask);
    lettering.regular &= mask == 1;
  }
  for (const auto& [place, lead] : votes_after_separator) {
    lettering.glyphs[place.first].capital_after[place.second ? 1 : 0] = lead >= 0;
  }
}

void learn_openings(const Corpus& corpus, Lettering& lettering) {
  struct Opening {
    Mask mask = 0;
    int lead = 0;  // of the parts that open so, over those that have the same letters and do not
  };
  std::map<std::pair<bool, Word>, Opening> openings;
  for_each_written_part(corpus, lettering.view(), [&](const Part& part, Mask mask, bool) {
    // The letters before the second capital. Two in a row are one pair, such as Dutch IJ, and say nothing of other I's.
    const size_t size = (mask & 0b11U) == 0b11U ? 2 : std::countr_zero(mask & ~Mask{1});
    if (size > kLongestOpening) return;
    openings[{part.opens_name, part.letters.substr(0, size)}].mask = mask & ((Mask{2} << size) - 1);
  });
  if (openings.empty()) return;
  for_each_written_part(corpus, lettering.view(), [&](const Part& part, Mask mask, bool) {
    for (size_t size = 1; size <= kLongestOpening && size < part.letters.size(); ++size) {
      const auto found = openings.find({part.opens_name, part.letters.substr(0, size)});
      if (found != openings.end())
        found->second.lead += (mask & ((Mask{2} << size) - 1)) == found->second.mask ? 1 : -1;
    }
  });
  for (const auto& [part, opening] : openings) {
    if (opening.lead <= 0) continue;
    lettering.openings.set(part.second, part.first, opening.mask);
    lettering.regular = false;
  }
}

/// ʻEwa has its capital second, even if the source is all in one case.
void pass_capitals_on(const Corpus& corpus, Lettering& lettering) {
  for (Letter letter = 0; letter < corpus.alphabet.size(); ++letter) {
    if (!passes_capital_on(corpus.alphabet[letter])) continue;
    for (size_t name = 0; name < corpus.names.size(); ++name) {
      lettering.view().for_each_part(corpus.names[name], [&](const Part& part) {
        if (part.letters[0] != letter) return;
        for (const bool opens_name : {false, true}) lettering.openings.set(Word(&letter, 1), opens_name, 0b10);
        lettering.regular = false;
      });
    }
  }
}

}  // namespace

Lettering learn_capitals(const Corpus& corpus) {
  // A source in one case cannot show that McCoy has two capitals.
  const bool assumes_mc = std::ranges::all_of(corpus.capitals, [](Mask mask) { return mask == 0; });
  Lettering lettering(corpus.alphabet);
  bool has_separators = false;
  for (Letter letter = 0; letter < corpus.alphabet.size(); ++letter) {
    const std::string& lower = corpus.alphabet[letter];
    const std::string upper = capital(lower);
    const bool is_apostrophe = caseless(lower) == "'";
    runtime::Spelling::Glyph& glyph = lettering.glyphs[letter];
    glyph = {.plain = glyph.plain,
             .capital = {static_cast<uint32_t>(lettering.bytes.size()), static_cast<uint32_t>(upper.size())},
             .alphabetic = is_alphabetic(lower),
             .capital_after = {!is_apostrophe, true}};
    lettering.bytes.insert(lettering.bytes.end(), upper.begin(), upper.end());
    has_separators |= !glyph.alphabetic;
    lettering.regular &= !is_apostrophe;
    if (assumes_mc && lower == "m") lettering.m = letter;
    if (assumes_mc && lower == "c") lettering.c = letter;
  }
  const std::u32string mc{lettering.m, lettering.c};
  for (size_t name = 0; assumes_mc && name < corpus.names.size(); ++name) {
    lettering.regular &= corpus.names[name].find(mc) == Word::npos;
  }
  learn_whole_parts(corpus, lettering);
  pass_capitals_on(corpus, lettering);
  learn_openings(corpus, lettering);
  lettering.capitals =
      has_separators || !lettering.openings.masks.empty() ? Lettering::Capitals::ByPart : Lettering::Capitals::First;
  return lettering;
}

}  // namespace onoma
