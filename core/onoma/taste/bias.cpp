#include "onoma/taste/bias.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "onoma/base/budgets.h"
#include "onoma/base/portable_math.h"
#include "onoma/rules/pieces.h"

namespace onoma {
namespace {

constexpr float kFavour = 6;

/// Keeps each of another sampler's draws with a chance in proportion to its weight.
class BiasedSampler : public Sampler {
 public:
  BiasedSampler(std::unique_ptr<Sampler> plain, Bias bias, Random random)
      : plain_(std::move(plain)), bias_(std::move(bias)), random_(random), weights_(bias_, alphabet_) {}

  Draw draw() override {
    constexpr double kMostTries = 200;  // for a name of weight 1; heavier names than this count as no heavier
    Draw drawn = plain_->draw();
    const size_t known_letters = alphabet_.size();
    alphabet_.read(drawn.name, word_);
    if (alphabet_.size() > known_letters) weights_ = BiasWeights(bias_, alphabet_);
    if (random_.fraction() * std::min(weights_.heaviest, kMostTries) >= weights_(word_)) drawn.name.clear();
    return drawn;
  }

  const Anatomy& anatomy() const override { return plain_->anatomy(); }

 private:
  std::unique_ptr<Sampler> plain_;
  Bias bias_;
  Random random_;
  Alphabet alphabet_;
  BiasWeights weights_;
  std::u32string word_;
};

MakeSampler biased(MakeSampler plain, const Bias& bias) {
  return [plain = std::move(plain), bias](const Sampler::Request& request) -> std::unique_ptr<Sampler> {
    if (request.weighing == Weighing::Even) return plain(request);
    Random own = request.random;
    return std::make_unique<BiasedSampler>(plain(request), bias, Random(std::to_string(own.bits()), "bias"));
  };
}

Automata biased(Automata automata, const BiasWeights& weights, const Task& task) {
  const bool is_own_outline = automata.outline == automata.odds;
  for (const WeightedAcceptor& acceptor : weights.acceptors) {
    if (auto odds = reweigh(*automata.odds, acceptor, budgets.biased_edges, task)) automata.odds = std::move(odds);
  }
  if (is_own_outline) automata.outline = automata.odds;
  std::vector<double>& lengths = automata.length_weights;
  const double last = lengths.back();
  lengths.resize(std::max(lengths.size(), weights.by_length.size()), last);
  for (size_t length = 0; length < lengths.size(); ++length) lengths[length] *= weights.of_length(length);
  return automata;
}

}  // namespace

Bias::Bias(Leanings learned, const Taste& taste)
    : favoured_starts(taste.favoured_starts), favoured_ends(taste.favoured_ends) {
  if (taste.strength > 0) leanings = std::move(learned);
  for (Leaning& leaning : leanings) leaning.factor = portable::exp(taste.strength * portable::log(leaning.factor));
}

BiasWeights::BiasWeights(const Bias& bias, const Alphabet& alphabet) {
  const Pieces starts(bias.favoured_starts, alphabet);
  const Pieces ends(bias.favoured_ends, alphabet);
  for (const auto& [pieces, patterns] : {std::pair(&starts, starts.as_beginnings()), {&ends, ends.as_endings()}}) {
    if (pieces->spellings.empty()) continue;
    acceptors.push_back(weigh_patterns(patterns, pieces->keys, Pieces::kEdge, kFavour, kEachTime));
    heaviest *= kFavour;
  }
  for (const auto& [trait, factor] : bias.leanings) {
    heaviest *= std::max(factor, 1.0);
    if (trait.kind == Trait::Kind::Length) {
      const double last = by_length.back();
      by_length.resize(std::max(by_length.size(), trait.times + 1), last);
      for (size_t length = trait.times; length < by_length.size(); ++length) by_length[length] *= factor;
      continue;
    }
    std::vector<std::string> keys;
    for (Letter letter = 0; letter < alphabet.size(); ++letter) keys.push_back(key_of(alphabet[letter], trait.view()));
    // To remember having met a pattern doubles the states. That is needless where it can come only once, and where
    // twice is all the worse; but a reward for each time would make Kakakak.
    const bool at_an_edge = std::ranges::all_of(
        trait.patterns, [](const Pattern& pattern) { return std::ranges::count(pattern, Pieces::kEdge) > 0; });
    const bool each_time = trait.times == 1 && (at_an_edge || factor < 1);
    acceptors.push_back(weigh_patterns(trait.patterns, keys, Pieces::kEdge, static_cast<float>(factor),
                                       each_time ? kEachTime : trait.times));
  }
}

double BiasWeights::operator()(Word word) const {
  double weight = of_length(word.size());
  for (const WeightedAcceptor& acceptor : acceptors) weight *= acceptor.weight_of(word);
  return weight;
}

Model biased(Model model, const Bias& bias, const Task& task) {
  if (const Automata* automata = model.automata()) {
    model.names = biased(*automata, BiasWeights(bias, *model.script.alphabet), task);
  } else {
    model.names = biased(std::get<MakeSampler>(model.names), bias);
  }
  return model;
}

}  // namespace onoma
