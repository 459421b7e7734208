#include "onoma/evolve/harvest.h"

#include <algorithm>

#include "onoma/text/letters.h"

namespace onoma {

Harvest::Harvest(const Habitat& habitat, Evolution& evolution, double mouthfeel)
    : habitat_(habitat),
      evolution_(evolution),
      mouthfeel_(mouthfeel),
      filter_(habitat.filter()),
      respeller_(habitat.speller, evolution.seed, evolution.inventory) {
  std::string seed = lower_case(tidy(evolution.seed.name));
  if (seed.empty()) {
    for (const Writing& writing : respeller_.write(evolution.seed.sounds, 1)) seed = writing.letters;
  }
  seed_triples_ = triples_of(letter_tokens(seed));
  taken_.insert(seed);
}

void Harvest::spell(uint32_t individual) {
  // All in units of fitness.
  constexpr double kMisreading = 0.2;
  constexpr double kOddSpelling = 0.03;
  constexpr double kSurprise = 0.1;
  constexpr double kStrangeTriple = 0.05;
  constexpr double kKnownName = 0.05;
  constexpr size_t kWritings = 3;

  const Individual& own = evolution_.individuals[individual];
  const Sounds sounds = sounds_of(own.genome, evolution_.inventory);
  std::optional<Candidate> best;
  std::string best_letters;
  bool stopped = false;
  const auto consider = [&](const Writing& writing) {
    if (taken_.contains(writing.letters)) return;
    const Tokens tokens = letter_tokens(writing.letters);
    const TrigramModel::Verdict look = habitat_.mouthfeel.letters.judge(tokens, seed_triples_);
    const bool is_known = std::ranges::binary_search(habitat_.mouthfeel.names, writing.letters);
    const double cost =
        kMisreading * static_cast<double>(writing.misread) + kOddSpelling * writing.oddness - own.fitness +
        mouthfeel_ *
            (kSurprise * look.surprise + kStrangeTriple * (look.strange + look.unheard) + (is_known ? kKnownName : 0));
    if (best && cost >= best->cost) return;
    auto name = habitat_.admit(writing.letters, filter_);
    stopped |= !name;
    if (!name) return;
    best = {individual, *std::move(name), cost, triples_of(tokens)};
    best_letters = writing.letters;
  };
  std::ranges::for_each(respeller_.write(sounds, kWritings), consider);
  if (!best && !stopped) std::ranges::for_each(respeller_.write(sounds, 4 * kWritings), consider);
  evolution_.ruled_out += !best && stopped ? 1 : 0;
  if (!best) return;
  std::erase_if(best->novelties, [&](uint64_t triple) { return std::ranges::count(seed_triples_, triple) > 0; });
  best->novelties.push_back(std::ranges::mismatch(sounds, evolution_.seed.sounds).in1 - sounds.begin());
  taken_.insert(best_letters);
  spelled_.push_back(*std::move(best));
}

double Harvest::cost_now(const Candidate& candidate) const {
  constexpr double kRepeatedIdea = 0.015;
  int uses = 0;
  for (const uint64_t triple : candidate.novelties) {
    if (const auto found = uses_.find(triple); found != uses_.end()) uses += found->second;
  }
  return candidate.cost + kRepeatedIdea * uses;
}

bool Harvest::gather(size_t wanted, const Task& task) {
  constexpr size_t kShortlist = 300;
  constexpr size_t kMostSpelled = 400;
  std::vector<Variant>& results = evolution_.results;
  const size_t before = results.size();
  const size_t quota = 2 + before / 8;
  for (size_t tried = 0; tried < kMostSpelled + quota && spelled_.size() < kShortlist + quota && !waiting_.empty();
       ++tried) {
    task.check();
    spell(waiting_.top().second);
    waiting_.pop();
  }
  while (results.size() < std::min(wanted, before + quota) && !spelled_.empty()) {
    const auto best =
        std::ranges::min_element(spelled_, {}, [&](const Candidate& candidate) { return cost_now(candidate); });
    const Individual& own = evolution_.individuals[best->individual];
    results.push_back({best->name, sounds_of(own.genome, evolution_.inventory), own.similarity, best->individual});
    for (const uint64_t triple : best->novelties) ++uses_[triple];
    spelled_.erase(best);
  }
  return results.size() > before;
}

}  // namespace onoma
