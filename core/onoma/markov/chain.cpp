#include "onoma/markov/chain.h"

#include <deque>

#include "onoma/base/budgets.h"
#include "onoma/base/portable_math.h"
#include "onoma/markov/kneser_ney.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr State kNoState = std::numeric_limits<State>::max();

/// One state's choices.
struct Choices {
  struct Choice {
    Token token;
    State to;
    double weight;
  };
  std::vector<Choice> list;

  double total() const {
    double sum = 0;
    for (const Choice& choice : list) sum += choice.weight;
    return sum;
  }

  /// Adds the state to `chain`, with its weights divided by `divisor`.
  void finish(Automaton& chain, double divisor) const {
    const double scale = 1 / divisor;
    float end_weight = 0;
    for (const Choice& choice : list) {
      if (choice.token == Grams::kEnd) {
        end_weight = to_weight(choice.weight * scale);
      } else {
        chain.add_edge({choice.token - 1, choice.to, to_weight(choice.weight * scale)});
      }
    }
    chain.finish_state(end_weight);
  }
};

double tempered(double weight, double temperature) { return std::max(portable::pow(weight, 1 / temperature), 1e-280); }

/// Spots a run of three consonants, or of three vowels, where a word's edge counts as a consonant. Smoothing would
/// invent such clusters as readily as any other triple, and they are what makes a name unsayable: Gnhild, Aslda.
class Clusters {
 public:
  explicit Clusters(const Grams& grams) : grams_(grams), is_vowel_(grams.start_token() + 1) {
    constexpr double kLeastVowelShare = 0.25;  // below this, the script does not write most of its vowels as letters
    if (grams.step() > 1) return;
    const Corpus& corpus = *grams.corpus();
    double vowels = 0;
    for (Letter letter = 0; letter < corpus.alphabet.size(); ++letter) {
      is_vowel_[letter + 1] = is_vowel(corpus.alphabet[letter]);
      if (is_vowel_[letter + 1]) vowels += grams[*grams.child(0, letter + 1)].count;
    }
    applies_ = vowels >= kLeastVowelShare * static_cast<double>(corpus.names.words().total_letters());
  }

  /// Makes each cluster rare after a context of two tokens. Longer contexts inherit that.
  void discourage(GramId context, Choices& choices) const {
    constexpr double kClusterOdds = 0.01;
    const Gram& pair = grams_[context];
    const bool vowels = is_vowel_[pair.token];
    if (!applies_ || context >= grams_.first_of_length(3) || is_vowel_[grams_[pair.prefix].token] != vowels) return;
    for (auto& choice : choices.list) {
      if (is_vowel_[choice.token] == vowels) choice.weight *= kClusterOdds;
    }
  }

 private:
  const Grams& grams_;
  std::vector<bool> is_vowel_;  // by token
  bool applies_ = false;
};

/// The contexts of a smoothed chain, shortest first but with the start ahead of all.
std::vector<GramId> choose_contexts(const Grams& grams, int order, size_t& edges) {
  for (uint32_t least_count = 1;; least_count += 1 + least_count / 2) {
    std::vector<GramId> contexts{grams.start()};
    edges = 0;
    for (GramId gram = 1; gram < grams.first_of_length(order + 1); ++gram) {
      const bool is_needed = gram < grams.start();
      if (grams[gram].token == Grams::kEnd || gram == grams.start()) continue;
      if (!is_needed && grams[gram].count < least_count) continue;
      contexts.push_back(gram);
      edges += grams.children(grams[gram].token + 1).size();
    }
    if (edges <= budgets.chain_edges || contexts.size() < grams.start()) return contexts;
  }
}

}  // namespace

Automaton plain_chain(const Grams& grams, int order, bool counts, double temperature, const Task& task) {
  const GramId first_too_long = grams.first_of_length(order + 1);
  std::vector<State> state_of(first_too_long, kNoState);
  std::vector<GramId> contexts{grams.start()};
  Automaton chain;
  Choices choices;
  for (size_t state = 0; state < contexts.size(); ++state) {
    task.tick(state, contexts.size());
    const auto children = grams.children(contexts[state]);
    double heaviest = 0;
    for (const GramId gram : children) heaviest = std::max<double>(heaviest, grams[gram].weight);
    choices.list.clear();
    for (const GramId gram : children) {
      const GramId next = gram < first_too_long ? gram : grams[gram].suffix;
      if (grams[gram].token != Grams::kEnd && state_of[next] == kNoState) {
        state_of[next] = static_cast<State>(contexts.size());
        contexts.push_back(next);
      }
      choices.list.push_back(
          {grams[gram].token, state_of[next], counts ? tempered(grams[gram].weight / heaviest, temperature) : 1});
    }
    choices.finish(chain, choices.total());
  }
  return chain;
}

Automaton smoothed_chain(const Grams& grams, int order, bool counts, double temperature, const Task& task) {
  const KneserNey smoothing(grams, order, counts, task);
  const Clusters clusters(grams);
  size_t edges = 0;
  const std::vector<GramId> contexts = choose_contexts(grams, order, edges);
  std::vector<State> state_of(grams.first_of_length(order + 2), kNoState);
  for (State state = 0; state < contexts.size(); ++state) state_of[contexts[state]] = state;

  Automaton chain;
  chain.reserve_edges(edges + grams.start());
  std::vector<double> divisors;
  Choices choices;
  for (const GramId context : contexts) {
    task.tick(chain.states(), contexts.size());
    // Start from the row of the context one token shorter, then put in what this context has seen for itself.
    choices.list.clear();
    if (const GramId suffix = grams[context].suffix; suffix == 0) {
      for (const GramId gram : grams.children(context)) {
        choices.list.push_back({grams[gram].token, state_of[grams[gram].suffix], 0});
      }
    } else {
      const State shorter = state_of[suffix];
      const double scale = divisors[shorter];
      if (chain.end_weight(shorter) > 0) choices.list.push_back({Grams::kEnd, 0, chain.end_weight(shorter) * scale});
      for (const Edge& edge : chain.edges(shorter))
        choices.list.push_back({edge.letter + 1, edge.to, edge.weight * scale});
      clusters.discourage(context, choices);
    }
    smoothing.refine(context, choices.list, [&](double odds) { return tempered(odds, temperature); });
    auto choice = choices.list.begin();
    for (const GramId gram : grams.children(context)) {
      while (choice->token != grams[gram].token) ++choice;
      if (state_of[gram] != kNoState) choice->to = state_of[gram];
    }
    divisors.push_back(temperature > 1 ? choices.total() : 1);
    choices.finish(chain, divisors.back());
  }
  return chain;
}

Automaton spell_out(const Automaton& chain, const Grams& grams, const Task& task) {
  struct Branch {
    std::span<const Edge> edges;  // those whose runs share the first `depth` letters
    size_t depth;
  };
  std::deque<Branch> waiting;
  for (State state = 0; state < chain.states(); ++state) waiting.push_back({chain.edges(state), 0});
  const auto run_of = [&](const Edge& edge) { return grams.letters(edge.letter + 1); };

  Automaton letters;
  for (auto next_state = static_cast<State>(chain.states()); !waiting.empty(); waiting.pop_front()) {
    task.tick(letters.states(), next_state);
    auto [rest, depth] = waiting.front();
    float end_weight = depth == 0 ? chain.end_weight(static_cast<State>(letters.states())) : 0;
    while (!rest.empty()) {
      const Edge first = rest.front();
      const Word run = run_of(first);
      size_t sharing = 1;
      if (run.size() == depth) {  // a short run, which only ever ends a name
        end_weight = first.weight;
      } else if (depth + 1 == grams.step()) {
        letters.add_edge({run[depth], first.to, first.weight});
      } else {
        while (sharing < rest.size() && run_of(rest[sharing])[depth] == run[depth]) ++sharing;
        letters.add_edge({run[depth], next_state++, 1});
        waiting.push_back({rest.first(sharing), depth + 1});
      }
      rest = rest.subspan(sharing);
    }
    letters.finish_state(end_weight);
  }
  return letters;
}

Automaton with_restarts(const Automaton& chain) {
  constexpr double kRestartOdds = 0.1;  // against ending; rules that need a longer name raise it as far as they must
  Automaton longer;
  std::vector<Edge> restarts;
  std::vector<Edge> row;
  for (State state = 0; state < chain.states(); ++state) {
    restarts.clear();
    for (const Edge& edge : chain.end_weight(state) > 0 ? chain.edges(0) : std::span<const Edge>()) {
      restarts.push_back({edge.letter, edge.to, to_weight(kRestartOdds * chain.end_weight(state) * edge.weight)});
    }
    row.clear();
    std::ranges::set_union(chain.edges(state), restarts, std::back_inserter(row), {}, &Edge::letter, &Edge::letter);
    for (const Edge& edge : row) longer.add_edge(edge);
    longer.finish_state(chain.end_weight(state));
  }
  return longer;
}

}  // namespace onoma
