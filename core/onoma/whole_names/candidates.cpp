#include "onoma/whole_names/candidates.h"

#include "onoma/automaton/path_sums.h"
#include "onoma/base/budgets.h"
#include "runtime/walker.h"

namespace onoma {
namespace {

class Gatherer {
 public:
  Gatherer(const SourceIndex& index, const Script& script, const Rules& rules, const Task& task)
      : index_(index), rules_(script, rules), filter_(script, rules_), task_(task) {}

  void add_source_names(size_t goal) {
    const size_t stride = 1 + index_.examples.size() / goal;
    for (size_t example = 0; example < index_.examples.size(); example += stride) {
      const Word name = index_.examples[example].word;
      if (index_.examples[example].role == Example::Role::Own && filter_.passes(name)) found.push_back(name);
    }
  }

  void add_analogies(size_t goal) {
    for (const uint32_t number : index_.analogies.ranking()) {
      if (found.size() >= goal) return;
      offer(index_.heads[index_.analogies[number].head], index_.tails[index_.analogies[number].tail]);
    }
  }

  /// First the parts at the seams of their names, and then any that would join as they do in their own.
  void add_splices(size_t goal) {
    constexpr size_t kTriesForEach = 6;
    std::vector<uint32_t> seams;
    std::vector<uint32_t> cuts;
    for (uint32_t cut = 0; cut < index_.heads.at_cuts().size(); ++cut) {
      cuts.push_back(cut);
      const Seam& seam = index_.seams.of_tails[index_.tails.at_cuts()[cut]];
      if (seam.shortfall == 0 && seam.strength > 0 && tail_at(cut).own_weight > 0) seams.push_back(cut);
    }
    Random random("splices");
    const auto any_of = [&](const auto& from) { return from[random.below(static_cast<uint32_t>(from.size()))]; };
    const size_t seam_tries = std::min(3 * seams.size() * seams.size(), (goal - std::min(goal, found.size())) / 2);
    for (size_t tries = 0; tries < seam_tries; ++tries) {
      const Affix& head = head_at(any_of(seams));
      offer(head, tail_at(any_of(seams)));
    }
    for (size_t tries = 0; !cuts.empty() && tries < kTriesForEach * goal && found.size() < goal; ++tries) {
      const uint32_t first = any_of(cuts);
      const uint32_t second = any_of(cuts);
      if (would_join(first, second)) offer(head_at(first), tail_at(second));
    }
  }

  void add_walks(const Automata& chain, size_t goal) {
    constexpr size_t kTriesForEach = 3;
    constexpr size_t kWalksAtOnce = 64;
    const auto narrow = std::span(rules_.acceptors).first(rules_.narrow_count);
    const SharedAutomaton fitting = intersect(chain.odds, narrow, rules_.longest, budgets.edges, task_);
    const auto sums = PathSums::make(fitting ? fitting : chain.odds, rules_.length_weights(chain), task_);
    if (!sums || sums->graph().empty() || found.size() >= goal) return;
    runtime::Rows rows(sums->graph(), runtime::Rows::Paths::Apart, {});
    runtime::Walker walker(sums->graph());
    Random random("walks");
    std::vector<uint64_t> keys(kWalksAtOnce);
    const size_t walks = kTriesForEach * (goal - found.size());
    for (size_t walked = 0; walked < walks && found.size() < goal; walked += keys.size()) {
      for (uint64_t& key : keys) key = random.bits();
      walker.walk(rows, keys);
      for (size_t lane = 0; lane < keys.size(); ++lane) offer(walker[lane]);
    }
  }

  Words found;

 private:
  const Affix& head_at(uint32_t cut) const { return index_.heads[index_.heads.at_cuts()[cut]]; }
  const Affix& tail_at(uint32_t cut) const { return index_.tails[index_.tails.at_cuts()[cut]]; }

  /// Each part must meet a vowel or a consonant as it does in its own name, unless it meets several letters already.
  bool would_join(uint32_t first, uint32_t second) const {
    constexpr float kFurthestLength = 2;
    const Affix& head = head_at(first);
    const Affix& tail = tail_at(second);
    const std::vector<uint8_t>& shapes = index_.letters.shapes;
    return tail.own_weight > 0 && head.letters.size() > 1 && tail.letters.size() > 1 &&
           (head.branches > 1 || shapes[tail_at(first).letters.front()] == shapes[tail.letters.front()]) &&
           (tail.branches > 1 || shapes[head_at(second).letters.back()] == shapes[head.letters.back()]) &&
           std::abs(index_.lengths.standardised(head.letters.size() + tail.letters.size())) <= kFurthestLength;
  }

  /// One letter three times in a row, as no example has it.
  bool has_new_treble(Word word) const {
    for (size_t at = 2; at < word.size(); ++at) {
      const bool is_treble = word[at] == word[at - 1] && word[at] == word[at - 2];
      if (is_treble && !index_.pieces.contains(WordHash::of(word.substr(at - 2, 3)))) return true;
    }
    return false;
  }

  void offer(const Affix& head, const Affix& tail) {
    joined_.assign(head.letters).append(tail.letters);
    offer(joined_);
  }

  void offer(Word word) {
    task_.tick(++offered_, 0);
    if (word.size() < 2 || word.size() > SourceIndex::kLongest || !filter_.passes(word)) return;
    const uint64_t hash = WordHash::of(word);
    if (index_.pieces.contains(hash) || !seen_.insert(hash).second || !index_.can_write(word)) return;
    if (has_new_treble(word)) return;
    // A borrowed ending would be of another sex, or another people.
    const auto has_own_ending = [&] {
      return index_.share_of(index_.tails.find(WordHash::of(word.substr(word.size() - 2)))) > 0;
    };
    if (!index_.has_borrowed() || has_own_ending()) found.push_back(word);
  }

  const SourceIndex& index_;
  RuleSet rules_;
  Filter filter_;
  const Task& task_;
  tsl::robin_set<uint64_t, WordHash> seen_;
  std::u32string joined_;
  size_t offered_ = 0;
};

}  // namespace

Words gather_candidates(const SourceIndex& index, const Model& chain, const Rules& rules, const Task& task) {
  if (index.own_weight == 0) return {};
  // The screen stops few names, and the pool applies it later.
  Rules unscreened = rules;
  unscreened.screen = false;
  Gatherer gatherer(index, chain.script, unscreened, task);
  const size_t goal = budgets.candidates + index.examples.size() / 6;
  if (rules.allow_source) gatherer.add_source_names(goal / 8);
  gatherer.add_analogies(goal / 2);
  gatherer.add_splices((gatherer.found.size() + goal) / 2);
  gatherer.add_walks(*chain.automata(), goal);
  return std::move(gatherer.found);
}

}  // namespace onoma
