#include "onoma/whole_names/evidence.h"

#include <cassert>

namespace onoma {
namespace {

using portable::rough_log;

template <class Number>
float log_of(Number value, float added = 0) {
  return rough_log(static_cast<float>(value) + added);
}

}  // namespace

const Evidence& Examiner::examine(Word word) {
  assert(!word.empty() && word.size() <= SourceIndex::kLongest);
  noted_ = 0;
  parts_.find(word);
  is_near_copy_ = index_.twins.has_twin(word);
  is_stutter_ = stutters(word);
  note_source();
  note_letters(word);
  note_patterns(word);
  note_cuts(word);
  note_edges(word);
  note_repeats(word);
  note_words(word);
  assert(noted_ == evidence_.size());
  return evidence_;
}

void Examiner::note_source() {
  constexpr float kLargestFittedTo = 2000;
  const Grams& grams = index_.training.grams();
  const auto triples = static_cast<float>(grams.first_of_length(4) - grams.first_of_length(3));
  note(log_of(std::min(index_.own_weight, kLargestFittedTo)), index_.lengths.mean,
       triples / static_cast<float>(index_.corpus().names.words().total_letters()), index_.letters.latin,
       index_.word_reuse, index_.stutter_share, index_.seams.compound_share);
}

/// How likely the letters are under the source's chain, and among names at large.
void Examiner::note_letters(Word word) {
  const Grams& grams = index_.training.grams();
  KneserNey::Step step{.context = grams.start()};
  PatternOdds::Odds own{0, 0};
  int new_triples = 0;
  int new_fours = 0;
  int new_clusters = 0;
  int new_hiatuses = 0;
  // A name's edge counts as a consonant.
  const auto vowel_at = [&](size_t at) { return at < word.size() && index_.letters.is_vowel(word[at]) ? 1 : 0; };
  for (size_t at = 0; at <= word.size(); ++at) {
    step = index_.predictor.step(step.context, at < word.size() ? word[at] + 1 : Grams::kEnd);
    own.add(rough_log(step.probability));
    if (at >= 1 && step.gram < grams.first_of_length(3)) {
      const int vowels = vowel_at(at) + vowel_at(at - 1) + (at >= 2 ? vowel_at(at - 2) : 0);
      ++new_triples;
      if (vowels == 0) ++new_clusters;
      if (vowels == 3) ++new_hiatuses;
    }
    if (at >= 2 && step.gram < grams.first_of_length(4)) ++new_fours;
  }
  note(own.whole, own.weakest, rough_log(step.probability), new_triples, new_fours, new_clusters, new_hiatuses);

  constexpr float kUsualCost = 2.5F;  // so that a script of which nothing is known gets a middling 0
  PatternOdds::Odds common{0, 0};
  uint64_t plain = 0;
  for (size_t at = 0; index_.letters.latin && at <= word.size(); ++at) {
    plain = with_letter(plain, at < word.size() ? index_.letters.plain[word[at]] : 0);
    common.add(index_.common_letters.log_odds(plain) + kUsualCost);
  }
  note(common.whole, common.weakest);

  int foreign_letters = 0;
  int foreign_pairs = 0;
  for (size_t at = 0; index_.has_borrowed() && at < word.size(); ++at) {
    foreign_letters += index_.letters.is_foreign[word[at]];
    if (at > 0 && !index_.own_pairs.contains(WordHash::of(word.substr(at - 1, 2)))) ++foreign_pairs;
  }
  note(foreign_letters, foreign_pairs);
}

void Examiner::note_patterns(Word word) {
  const size_t syllables = index_.letters.syllables(word);
  const float length = index_.lengths.standardised(word.size());
  note(word.size(), length, std::max(-length - 0.5F, 0.0F), std::max(length - 1, 0.0F),
       5 - std::min<size_t>(word.size(), 5), log_of(index_.share_of_length(word.size()), 0.01F),
       index_.syllables.standardised(syllables), syllables <= 1);
  for (const PatternOdds* pattern : {&index_.shapes, &index_.manners, &index_.vowels}) {
    const PatternOdds::Odds odds = pattern->of(word);
    note(odds.whole, odds.weakest);
  }
}

/// How well the word falls into a head and a tail, and what vouches for their meeting.
void Examiner::note_cuts(Word word) {
  float support = 0;
  size_t balance = 0;
  float seam = 0;
  float shortfall = Seam().shortfall;
  int words = 0;
  parts_.for_each_cut([&](const Cut& cut) {
    const size_t shorter = std::min(cut.head->letters.size(), cut.tail->letters.size());
    const size_t weight = size_t{cut.head->branches} * cut.tail->branches * std::min<size_t>(shorter * shorter, 9);
    support += (cut.head->own_weight + 0.2F) * (cut.tail->own_weight + 0.2F) * static_cast<float>(weight);
    balance = std::max(balance, shorter);
    const Seam& before = parts_.head_seam(*cut.head);
    const Seam& after = parts_.tail_seam(*cut.tail);
    seam = std::max(seam, std::min(before.strength, after.strength));
    shortfall = std::max(shortfall, std::min(before.shortfall, after.shortfall));
    words = std::max(words, static_cast<int>(before.is_word) + static_cast<int>(after.is_word));
  });
  note(log_of(support / index_.own_weight, 1e-3F), balance, seam, shortfall, shortfall * index_.seams.compound_share,
       words, words == 2 ? index_.seams.compound_share : 0, words < 2 ? index_.seams.compound_share : 0);

  const Cut cleanest = parts_.cleanest_cut();
  note(cleanest.cleanness);
  for (const Affix* part : {cleanest.head, cleanest.tail}) {
    if (part == nullptr) {
      note(-1, -2, 0);
    } else {
      note(log_of(part->branches), log_of(part->own_weight, 0.2F), part->letters.size());
    }
  }

  const Analogy analogy = index_.analogies.find(WordHash::of(word));
  note(log_of(analogy.count, 1), log_of(analogy.by_head, 0.05F), log_of(analogy.by_tail, 0.05F),
       log_of(analogy.long_parts, 1), log_of(analogy.clean_cuts, 1));
}

/// How the word starts and ends, beside the examples.
void Examiner::note_edges(Word word) {
  for (const auto* parts : {&parts_.heads, &parts_.tails}) {
    size_t longest_own = 0;
    size_t longest_whole = 0;
    for (const Affix* part : *parts) {
      if (part->own_weight > 0) longest_own = part->letters.size();
      if (part->whole) longest_whole = part->letters.size();
    }
    note(parts->size(), longest_own, static_cast<float>(longest_whole) / static_cast<float>(word.size()));
    for (size_t length = 1; length <= 3; ++length) {
      const Affix* part = length <= parts->size() ? (*parts)[length - 1] : nullptr;
      note(log_of(index_.share_of(part), 0.3F / index_.own_weight));
    }
  }
  note(std::max(static_cast<int>(parts_.heads.size() + parts_.tails.size()) - static_cast<int>(word.size()), -3));
}

void Examiner::note_repeats(Word word) {
  int consonants = 0;
  int pairs = 0;
  int triples = 0;
  for (size_t first = 0; first < word.size(); ++first) {
    for (size_t again = first + 2; again < word.size(); ++again) {
      if (word[again] != word[first]) continue;
      if (!index_.letters.is_vowel(word[first])) ++consonants;
      if (again + 1 == word.size() || word[again + 1] != word[first + 1]) continue;
      ++pairs;
      if (again + 2 < word.size() && word[again + 2] == word[first + 2]) ++triples;
    }
  }
  note(is_near_copy_, is_stutter_, std::min(consonants, 4), std::min(pairs, 3), std::min(triples, 2));
}

/// Whether each word of a phrase is one of the source's, a new one, or a broken piece of one.
void Examiner::note_words(Word word) {
  size_t words = 0;
  int new_words = 0;
  int broken_words = 0;
  index_.letters.for_each_word(word, [&](Word piece) {
    ++words;
    const uint64_t hash = WordHash::of(piece);
    if (index_.words.contains(hash)) return;
    ++new_words;
    if (index_.pieces.contains(hash)) ++broken_words;
  });
  note(index_.word_counts.standardised(words), new_words, broken_words);
}

}  // namespace onoma
