#include "onoma/taste/learn.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <optional>
#include <utility>

#include "onoma/base/portable_math.h"
#include "onoma/base/strings.h"
#include "onoma/rules/generator.h"

namespace onoma {
namespace {

using enum Trait::Kind;
using Places = std::vector<uint32_t>;

constexpr size_t kMostLeanings = 6;
constexpr size_t kLatestHeeded = 200;  // of the likes, and of the dislikes
constexpr size_t kMostAlternatives = 4;

/// In nats, as all evidence is: what a trait must have beyond the cost of naming it.
constexpr double kDoubt = 3.7;

double log_odds(double share) { return portable::log(share / (1 - share)); }

bool is_letters(const Trait& trait) { return trait.kind == Beginning || trait.kind == Ending || trait.kind == Piece; }

/// The likes or the dislikes, and what they would be like if the traits found so far were the whole story.
class Side {
 public:
  /// Its own names are the `count` from `first` on. `weights` say how usual each name is.
  Side(size_t first, size_t count, std::vector<double> weights)
      : first_(first), count_(static_cast<double>(count)), weights_(std::move(weights)) {
    rescale();
  }

  struct Shares {
    double holders = 0;   ///< how many of its own names have a trait
    double expected = 0;  ///< the share that would by chance
  };

  Shares shares(const Places& holders) const {
    Shares found;
    for (const uint32_t place : holders) {
      found.expected += weights_[place];
      if (place >= first_ && static_cast<double>(place - first_) < count_) ++found.holders;
    }
    found.expected = std::clamp(found.expected, 1e-4, 1 - 1e-4);
    return found;
  }

  /// The log likelihood ratio against chance; negative if the trait is scarcer than expected.
  double evidence(const Shares& of) const {
    const auto term = [&](double seen, double share) {
      return seen > 0 ? seen * portable::log(seen / count_ / share) : 0;
    };
    const double ratio = term(of.holders, of.expected) + term(count_ - of.holders, 1 - of.expected);
    return (of.holders > count_ * of.expected ? ratio : -ratio) / (1 + count_ * noise_);
  }

  /// The log of how far the trait's odds here differ from chance, drawn toward none while the names are few.
  double shift(const Shares& of) const { return log_odds(smoothed(of, 4)) - log_odds(of.expected); }

  /// Comes to expect the trait as often as it has it, and so also whatever goes with it.
  void account_for(const Places& holders) {
    const Shares before = shares(holders);
    const double after = smoothed(before, 1);
    const double factor = after / (1 - after) * (1 - before.expected) / before.expected;
    for (const uint32_t place : holders) weights_[place] *= factor;
    rescale();
  }

 private:
  double smoothed(const Shares& of, double prior_names) const {
    return (of.holders + prior_names * of.expected) / (count_ + prior_names);
  }

  void rescale() {
    const double total = std::accumulate(weights_.begin(), weights_.end(), 0.0);
    for (double& weight : weights_) weight /= total;
    noise_ = std::inner_product(weights_.begin(), weights_.end(), weights_.begin(), 0.0);
  }

  size_t first_;
  double count_;
  std::vector<double> weights_;
  double noise_ = 0;  // one over the number of names that the expected shares rest on
};

struct Candidate {
  Trait trait;
  Places holders;
  double cost = 0;  ///< of naming it among all those of its kind: the more there are to choose from, the more luck
};

/// Picks traits one at a time, each the best supported once the earlier ones are accounted for.
class Induction {
 public:
  Induction(std::span<const std::string> liked, std::span<const std::string> disliked,
            std::span<const std::string> usual)
      : weights_(weights_for(liked.size() + disliked.size(), usual.size())),
        usual_(0, 0, weights_),
        liked_(0, liked.size(), weights_),
        disliked_(liked.size(), disliked.size(), weights_) {
    constexpr size_t kUsualSearched = 16;  // for what the judged names lack
    std::vector<std::string> names;
    std::vector<Trait> traits;
    for (const auto group : {liked, disliked, usual.first(std::min(usual.size(), kUsualSearched))}) {
      names.insert(names.end(), group.begin(), group.end());
      for (Trait& trait : shared_pieces(group, 2 + group.size() / 20)) {
        if (std::ranges::count(traits, trait) == 0) traits.push_back(std::move(trait));
      }
    }
    std::ranges::move(traits_of_form(names), std::back_inserter(traits));
    names.resize(liked.size() + disliked.size());
    names.insert(names.end(), usual.begin(), usual.end());

    TraitFinder finder(names);
    for (Trait& trait : traits) {
      Places holders = finder.holders(trait);
      if (holders.empty() || holders.size() == names.size()) continue;
      // Where the two cannot be told apart, "-ia" says it better than "two vowels in a row".
      if (!is_letters(trait) && std::ranges::count(candidates_, holders, &Candidate::holders) > 0) continue;
      const double cost = cost_of(trait, usual_.shares(holders).expected);
      candidates_.push_back({std::move(trait), std::move(holders), cost});
    }
  }

  /// Nothing once no trait has enough support.
  std::optional<Leaning> next() {
    while (const std::optional<Candidate> found = best_candidate()) {
      const double factor = factor_for(found->holders);
      liked_.account_for(found->holders);
      disliked_.account_for(found->holders);
      std::erase_if(candidates_, [&](const Candidate& other) {
        const auto is_taken = [&](const Pattern& own) { return std::ranges::count(found->trait.patterns, own) > 0; };
        return other.trait == found->trait ||
               (is_letters(other.trait) && std::ranges::any_of(other.trait.patterns, is_taken));
      });
      // Hundreds of names can prove a difference that nobody meant.
      constexpr double kLeastFactor = 2;
      if (factor >= kLeastFactor || factor <= 1 / kLeastFactor) return Leaning{found->trait, factor};
    }
    return std::nullopt;
  }

 private:
  /// The judged names count a little among the usual ones, so that no trait of theirs is beyond all chance.
  static std::vector<double> weights_for(size_t judged, size_t usual) {
    constexpr double kShareOfJudged = 0.015;
    std::vector<double> weights(judged + usual, 1);
    std::fill_n(weights.begin(), judged,
                std::min(1.0, kShareOfJudged * static_cast<double>(usual) / static_cast<double>(judged)));
    return weights;
  }

  static double cost_of(const Trait& trait, double share) {
    constexpr double kOfForm = 2.2;
    constexpr double kAtAnEdge = 1.4;
    constexpr double kInside = 2.4;
    if (!is_letters(trait)) return kOfForm;
    return (trait.kind == Piece ? kInside : kAtAnEdge) - portable::log(share);
  }

  /// Positive if the trait is wanted, and negative if not.
  double evidence(const Places& holders) const {
    return liked_.evidence(liked_.shares(holders)) - disliked_.evidence(disliked_.shares(holders));
  }

  std::optional<Candidate> best_candidate() const {
    std::vector<double> evidences;
    for (const Candidate& candidate : candidates_) evidences.push_back(evidence(candidate.holders));
    std::optional<Candidate> best;
    double best_support = kDoubt;
    const auto consider = [&](const Candidate& candidate, double its_evidence) {
      // Where "fewer in -a" and "more in -e" fit alike, the first leaves more room.
      constexpr double kCostOfWanting = 0.7;
      const double support = std::abs(its_evidence) - candidate.cost - (its_evidence > 0 ? kCostOfWanting : 0);
      if (support <= best_support) return;
      best = candidate;
      best_support = support;
    };
    for (size_t index = 0; index < candidates_.size(); ++index) consider(candidates_[index], evidences[index]);
    for (const Trait::Kind kind : {Beginning, Ending, Piece}) {
      for (const double sign : {1.0, -1.0}) {
        const Candidate several = alternatives(kind, sign, evidences);
        consider(several, evidence(several.holders));
      }
    }
    return best;
  }

  /// Joins pieces of one kind, as in "-ra or -na", for as long as each adds more evidence than it costs. Together they
  /// may account for all the names, where none alone stands out.
  Candidate alternatives(Trait::Kind kind, double sign, std::span<const double> evidences) const {
    constexpr double kLeastEvidence = 1;
    constexpr double kRebate = 1.4;  // for the later ones, as the kind is named already
    Candidate joined{{kind, {}}, {}};
    double support = -1e9;
    Places holders;
    while (joined.trait.patterns.size() < kMostAlternatives) {
      std::optional<Candidate> longer;
      for (size_t index = 0; index < candidates_.size(); ++index) {
        const Candidate& other = candidates_[index];
        if (other.trait.kind != kind || sign * evidences[index] < kLeastEvidence) continue;
        holders.clear();
        std::ranges::set_union(joined.holders, other.holders, std::back_inserter(holders));
        const double cost = joined.cost + other.cost - (joined.holders.empty() ? 0 : kRebate);
        const double with_other = sign * evidence(holders) - cost;
        if (with_other <= support) continue;
        support = with_other;
        longer = {joined.trait, holders, cost};
        longer->trait.patterns.push_back(other.trait.patterns.front());
      }
      if (!longer) break;
      joined = *std::move(longer);
    }
    return joined;
  }

  /// A wanted trait is never made so common that the names are all alike.
  double factor_for(const Places& holders) const {
    constexpr double kFurthest = 25;
    constexpr double kAlwaysAllowed = 8;
    constexpr double kCommonest = 0.65;
    const double share = usual_.shares(holders).expected;
    const double highest = std::clamp(kCommonest / (1 - kCommonest) * (1 - share) / share, kAlwaysAllowed, kFurthest);
    const double shift = liked_.shift(liked_.shares(holders)) - disliked_.shift(disliked_.shares(holders));
    return std::clamp(portable::exp(shift), 1 / kFurthest, highest);
  }

  std::vector<double> weights_;
  Side usual_;
  Side liked_;
  Side disliked_;
  std::vector<Candidate> candidates_;
};

std::span<const std::string> latest(const SharedNames& names) {
  return std::span(*names).last(std::min(names->size(), kLatestHeeded));
}

}  // namespace

bool has_evidence(const Taste& taste) { return taste.liked->size() + taste.disliked->size() >= 3; }

// A designer sees distinct names, so the likeliest of them do not count for all that their odds say.
std::vector<std::string> usual_names(const std::shared_ptr<const Model>& model, const Rules& rules, const Task& task) {
  constexpr size_t kDraws = 800;
  constexpr int kMostRepeats = 4;
  const auto pool = std::make_shared<const Pool>(model, rules, task);
  std::vector<std::string> names = Generator(pool, Random("usual"), Repeats::Allowed).take(kDraws, task);
  tsl::robin_map<std::string, int, Hash> times;
  std::erase_if(names, [&](const std::string& name) { return ++times[name] > kMostRepeats; });
  return names;
}

Leanings learn(const Taste& taste, std::span<const std::string> usual, const Task& task) {
  Leanings leanings;
  if (!has_evidence(taste) || usual.empty()) return leanings;
  Induction induction(latest(taste.liked), latest(taste.disliked), usual);
  while (leanings.size() < kMostLeanings) {
    task.check();
    std::optional<Leaning> next = induction.next();
    if (!next) break;
    leanings.push_back(*std::move(next));
  }
  return leanings;
}

std::string in_words(const Leanings& leanings) {
  std::vector<std::string> phrases;
  for (const auto& [trait, factor] : leanings) {
    std::string phrase = trait.in_words(factor > 1);
    if (std::ranges::count(phrases, phrase) == 0) phrases.push_back(std::move(phrase));
  }
  // To want both is to want a length between.
  if (std::ranges::count(phrases, "longer") > 0 && std::erase(phrases, "shorter") > 0)
    *std::ranges::find(phrases, "longer") = "of some lengths rather than others";
  return join(phrases, "; ");
}

}  // namespace onoma
