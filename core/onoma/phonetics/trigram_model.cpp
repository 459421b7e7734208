#include "onoma/phonetics/trigram_model.h"

#include <algorithm>
#include <array>

#include "onoma/base/portable_math.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr uint64_t kEdge = 1;
constexpr uint64_t kNoContext = 2;

uint64_t joined(uint64_t run, uint64_t token) { return scramble(3 * run + token); }

/// Calls visit(contexts, token) for each token and the final edge. The contexts are of 0, 1 and 2 tokens.
template <class Visit>
void for_each_step(const Tokens& name, Visit visit) {
  const uint64_t edge = joined(kNoContext, kEdge);
  std::array<uint64_t, 3> contexts{kNoContext, edge, joined(edge, kEdge)};
  for (size_t at = 0; at <= name.size(); ++at) {
    const uint64_t token = at < name.size() ? name[at] : kEdge;
    visit(contexts, token);
    contexts = {kNoContext, joined(kNoContext, token), joined(contexts[1], token)};
  }
}

}  // namespace

Tokens letter_tokens(std::string_view lower_case_name) {
  Tokens tokens;
  for (const auto letter : split_letters(lower_case_name)) tokens.push_back(Hash{}(letter));
  return tokens;
}

Tokens triples_of(const Tokens& name) {
  Tokens triples;
  for_each_step(name, [&](const auto& contexts, uint64_t token) { triples.push_back(joined(contexts[2], token)); });
  return triples;
}

void TrigramModel::add(const Tokens& name) {
  for_each_step(name, [&](const auto& contexts, uint64_t token) {
    for (const uint64_t context : contexts) {
      const bool is_new = ++tallies_[joined(context, token)].seen == 1;
      Tally& before = tallies_[context];
      ++before.followed;
      before.followers += is_new ? 1 : 0;
    }
  });
}

TrigramModel::Verdict TrigramModel::judge(const Tokens& name, const Tokens& familiar) const {
  constexpr double kUnknownOdds = 0.02;
  constexpr double kFamiliarOdds = 0.15;
  // A triple that is rare but real is as good as a common one, or every name would tend to the same few.
  constexpr double kHighestOdds = 0.2;
  const auto tally = [&](uint64_t run) {
    const auto found = tallies_.find(run);
    return found != tallies_.end() ? found->second : Tally();
  };
  Verdict verdict;
  for_each_step(name, [&](const auto& contexts, uint64_t token) {
    double odds = kFamiliarOdds;
    if (std::ranges::count(familiar, joined(contexts[2], token)) == 0) {
      odds = kUnknownOdds;
      for (size_t order = 0; order < contexts.size(); ++order) {
        const Tally before = tally(contexts[order]);
        const float seen = tally(joined(contexts[order], token)).seen;
        if (before.followed > 0) odds = (seen + before.followers * odds) / (before.followed + before.followers);
        verdict.unheard += order == 1 && seen == 0 ? 1 : 0;
        verdict.strange += order == 2 && seen == 0 ? 1 : 0;
      }
    }
    verdict.surprise -= portable::log(std::min(odds, kHighestOdds)) / static_cast<double>(name.size() + 1);
  });
  return verdict;
}

}  // namespace onoma
