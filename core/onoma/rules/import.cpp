#include "onoma/rules/import.h"

#include <array>

#include <fmt/format.h>
#include <tsl/robin_map.h>

#include "onoma/automaton/join_letters.h"
#include "onoma/automaton/minimise.h"
#include "onoma/base/budgets.h"
#include "onoma/base/error.h"
#include "onoma/rules/count.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr State kOutside = std::numeric_limits<State>::max();

State follow(const Automaton& trie, State state, Letter letter) {
  const auto edges = state != kOutside ? trie.edges(state) : std::span<const Edge>();
  const auto edge = std::ranges::lower_bound(edges, letter, {}, &Edge::letter);
  return edge != edges.end() && edge->letter == letter ? edge->to : kOutside;
}

/// Builds in what a pool applies outside its automaton: lengths and their weights, forbidden names, and capitals.
/// `fitting` has every other rule.
SharedAutomaton unroll(const Pool& pool, const Automaton& fitting, Alphabet& spelled, const Task& task) {
  const Script& script = pool.model().script;
  struct Spelling {
    std::array<Letter, 2> letters;  // inside a part, and at its start
    bool ends_part;
  };
  std::vector<Spelling> spellings;
  std::u32string word;
  const auto number = [&](const std::string& letter) {
    spelled.read(letter, word);
    return word.front();
  };
  for (Letter letter = 0; letter < script.alphabet->size(); ++letter) {
    const std::string& text = (*script.alphabet)[letter];
    const bool capitals = script.lettering->capitals != Lettering::Capitals::AsTheyAre;
    spellings.push_back({{number(text), number(capitals ? capital(text) : text)}, capitals && !is_alphabetic(text)});
  }

  struct Place {
    State own;
    State forbidden;
    bool starts_part;
  };
  const Automaton forbidden =
      make_trie(pool.rules().forbidden != nullptr ? pool.rules().forbidden->words() : Words(), {}, task);
  const std::vector<double> length_weights = pool.rules().length_weights(*pool.model().automata());

  Automaton unrolled;
  std::vector<double> end_weights;
  std::vector<Place> layer{{0, 0, true}};
  for (size_t length = 0; !layer.empty(); ++length) {
    task.check();
    const size_t first_of_next = unrolled.states() + layer.size();
    tsl::robin_map<uint64_t, State, Hash> numbers;
    for (const Place& place : std::exchange(layer, {})) {
      for (const Edge& edge : length + 1 < length_weights.size() ? fitting.edges(place.own) : std::span<const Edge>()) {
        const Spelling& spelling = spellings[edge.letter];
        const Place next{edge.to, follow(forbidden, place.forbidden, edge.letter), spelling.ends_part};
        const uint64_t key = uint64_t{next.forbidden} << 32U | next.own << 1U | (next.starts_part ? 1U : 0U);
        const auto [known, is_new] = numbers.try_emplace(key, static_cast<State>(first_of_next + layer.size()));
        if (is_new) layer.push_back(next);
        unrolled.add_edge({spelling.letters[place.starts_part ? 1 : 0], known->second, edge.weight});
      }
      const bool is_forbidden = place.forbidden != kOutside && forbidden.end_weight(place.forbidden) > 0;
      end_weights.push_back(is_forbidden ? 0 : fitting.end_weight(place.own) * length_weights[length]);
      unrolled.finish_state(0);
      if (unrolled.edge_count() > budgets.import_edges) return nullptr;
    }
  }
  return std::make_shared<const Automaton>(minimise(unrolled, end_weights));
}

}  // namespace

Import::Import(std::shared_ptr<const Pool> its_pool, const std::string& name, const Task& task)
    : pool(std::move(its_pool)), names(count_names(pool, task).names), longest(pool->rules().longest) {
  if (names == 0) throw Error(fmt::format("{} has no names that fit its own rules.", in_quotes(name)));
  const Model& model = pool->model();
  may_join = model.automata() == nullptr || has_joining_letters(*model.script.alphabet);
  if (!pool->exact_count()) return;
  if (names <= budgets.import_listing) {
    listing = pool->list_names(task);
    WeightedWords words;
    std::u32string word;
    for (const auto& [text, weight] : listing) {
      alphabet.read(text, word);
      words.add(word, weight);
    }
    automaton = std::make_shared<const Automaton>(minimise(words.trie(task)));
  } else if (model.script.lettering->regular && pool->rules().regex.empty()) {
    std::vector<Acceptor> rules = pool->rules().acceptors;
    if (const auto& unlike = pool->rules().unlike_disliked) rules.push_back(*unlike);
    if (const auto fitting = intersect(model.automata()->odds, rules, longest, budgets.import_edges, task))
      automaton = unroll(*pool, *fitting, alphabet, task);
  }
  for (Letter letter = 0; letter < alphabet.size(); ++letter) caseless_letters_.push_back(caseless(alphabet[letter]));
}

bool Import::could_give(std::string_view name) const {
  if (!automaton) return count_letters(name) >= pool->rules().shortest && count_letters(name) <= longest;
  std::vector<State> reached{0};
  for (const auto letter : split_letters(name)) {
    const std::string wanted = caseless(letter);
    for (const State state : std::exchange(reached, {})) {
      for (const Edge& edge : automaton->edges(state)) {
        if (caseless_letters_[edge.letter] == wanted && std::ranges::count(reached, edge.to) == 0)
          reached.push_back(edge.to);
      }
    }
  }
  return std::ranges::any_of(reached, [&](State state) { return automaton->end_weight(state) > 0; });
}

}  // namespace onoma
