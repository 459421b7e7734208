#include "onoma/evolve/mouthfeel.h"

#include <algorithm>

#include "onoma/base/assets.h"
#include "onoma/base/strings.h"
#include "onoma/evolve/script_letters.h"
#include "onoma/evolve/writers_changes.h"
#include "onoma/text/background.h"

namespace onoma {
namespace {

Plain plain_of(char letter) { return static_cast<Plain>(letter - 'a' + 1); }

bool is_listed(std::string_view word) {
  uint64_t packed = 0;
  for (const char letter : word) packed = with_letter(packed, plain_of(letter));
  return word.size() <= kLongestPlainWord && is_everyday_word(packed);
}

/// Calls visit(run) for each run of four letters, of which a word's edge may be the first or last.
template <class Visit>
void for_each_run(std::string_view word, Visit visit) {
  uint64_t packed = 0;
  for (size_t at = 0; at <= word.size(); ++at) {
    packed = with_letter(packed, at < word.size() ? plain_of(word[at]) : 0);
    if (at >= 2) visit(packed % (uint64_t{1} << (4 * kPlainBits)));
  }
}

/// By how much the word's rarest triples of letters are rarer than an ordinary one, among names at large.
double rarity(std::string_view word) {
  constexpr double kOrdinary = 2.4;
  double sum = 0;
  uint64_t packed = 0;
  for (size_t at = 0; at <= word.size(); ++at) {
    packed = with_letter(packed, at < word.size() ? plain_of(word[at]) : 0);
    sum += std::max(-CommonLetters::built_in().log_odds(packed) - kOrdinary, 0.0);
  }
  return sum;
}

/// Slips that read as typing: a letter three times, a syllable twice, or a heap of vowels or of consonants.
int blemishes(std::string_view word) {
  int count = 0;
  int vowels = 0;
  int consonants = 0;
  for (size_t at = 0; at < word.size(); ++at) {
    const bool is_vowel = is_plain_vowel(word, at);
    vowels = is_vowel ? vowels + 1 : 0;
    consonants = is_vowel ? 0 : consonants + (word[at] == 'h' && consonants > 0 ? 0 : 1);
    count += vowels > 2 || consonants > 2 ? 1 : 0;
    count += at >= 2 && word[at] == word[at - 1] && word[at] == word[at - 2] ? 1 : 0;
    count += at >= 3 && word.substr(at - 1, 2) == word.substr(at - 3, 2) ? 1 : 0;
  }
  return count + (word.find_first_of("aeiouy") == std::string_view::npos ? 1 : 0);
}

/// The consonants before the first vowel.
std::string_view onset_of(std::string_view word) {
  size_t end = 0;
  while (end < word.size() && !is_plain_vowel(word, end)) ++end;
  return word.substr(0, end);
}

/// The consonants after the last vowel.
std::string_view coda_of(std::string_view word) { return word.substr(word.find_last_of("aeiouy") + 1); }

}  // namespace

Mouthfeel::Mouthfeel(const Entries& like, const Task& task) : is_chosen_(!like.empty()) {
  constexpr size_t kSampleSize = 3000;
  for (size_t row = 0; row < like.size(); row += 1 + like.size() / kSampleSize) {
    task.check();
    for (const std::string_view word : split(like[row].name, " -")) {
      const std::string plain = plain_form(word);
      allow_clusters_of(plain);
      learn(plain);
    }
  }
  for (const auto& row : data_rows(assets::given_names())) {
    for (const std::string_view name : row) {
      allow_clusters_of(name);
      if (!is_chosen_) learn(name);
    }
  }
}

void Mouthfeel::learn(std::string_view word) {
  letters_.add(letter_tokens(word));
  for_each_run(word, [&](uint64_t run) { runs_.insert(run); });
}

void Mouthfeel::allow_clusters_of(std::string_view word) {
  if (onset_of(word).size() > 1) onsets_.emplace(onset_of(word));
  if (coda_of(word).size() > 1) codas_.emplace(coda_of(word));
}

bool Mouthfeel::is_sayable(std::string_view word, std::string_view seed) const {
  const auto is_known = [](std::string_view cluster, std::string_view seeds_own, const Clusters& known) {
    return cluster.size() < 2 || cluster == seeds_own || known.contains(cluster);
  };
  return !word.empty() && is_known(onset_of(word), onset_of(seed), onsets_) &&
         is_known(coda_of(word), coda_of(seed), codas_) && blemishes(word) <= blemishes(seed);
}

double Mouthfeel::awkwardness(std::string_view word, const Tokens& familiar) const {
  constexpr double kSurprise = 0.35;
  constexpr double kChosenSurprise = 0.9;
  constexpr double kStrangeTriple = 0.5;
  constexpr double kUnheardPair = 1;
  constexpr double kRarity = 0.45;
  constexpr double kNewRun = 1.45;
  constexpr double kOrdinarySurprise = 1.9;
  const TrigramModel::Verdict verdict = letters_.judge(letter_tokens(word), familiar);
  const double surprise = (verdict.surprise - kOrdinarySurprise) * static_cast<double>(word.size() + 1);
  int new_runs = 0;
  for_each_run(word, [&](uint64_t run) { new_runs += runs_.contains(run) ? 0 : 1; });
  return kNewRun * new_runs + (is_chosen_ ? kChosenSurprise : kSurprise) * surprise + kStrangeTriple * verdict.strange +
         kUnheardPair * verdict.unheard + kRarity * rarity(word);
}

bool reads_as_word(std::string_view word) {
  constexpr size_t kShortestStem = 3;
  return is_listed(word) || std::ranges::any_of(split("s ed ing", " "), [&](std::string_view ending) {
           return word.size() >= kShortestStem + ending.size() && word.ends_with(ending) &&
                  is_listed(word.substr(0, word.size() - ending.size()));
         });
}

}  // namespace onoma
