#include "onoma/grammar/network.h"

#include <cassert>
#include <map>
#include <ranges>

#include "onoma/automaton/minimise.h"
#include "onoma/base/budgets.h"
#include "onoma/grammar/derivations.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

class NetworkBuilder {
 public:
  NetworkBuilder(const CheckedGrammar& grammar, const Task& task) : grammar_(grammar), task_(task) {}

  std::optional<Network> build(uint32_t start) && {
    network_.case_rules = grammar_.case_rules;
    network_.start = body_for_rule(start);
    while (!unbuilt_.empty()) {
      task_.check();
      const auto [rule, body] = unbuilt_.back();
      unbuilt_.pop_back();
      WeightedWords options;
      for (const Option& option : grammar_.syntax.rules[rule].options) {
        std::u32string symbols;
        for (const Part& part : option.parts) {
          if (!append(part, symbols)) return std::nullopt;
        }
        options.add(symbols, option.weight);
      }
      network_.bodies[body] = make_body(options);
    }
    return std::move(network_);
  }

 private:
  uint32_t add_body(Network::Body body) {
    network_.bodies.push_back(std::move(body));
    return static_cast<uint32_t>(network_.bodies.size() - 1);
  }

  Network::Body make_body(const WeightedWords& words) const {
    Network::Body body{std::make_shared<const Automaton>(minimise(words.trie(task_)))};
    const Automaton& automaton = *body.automaton;
    body.shortest.resize(automaton.states());
    for (auto state = static_cast<State>(automaton.states()); state-- > 0;) {
      double least = automaton.end_weight(state) > 0 ? 0 : std::numeric_limits<double>::max();
      for (const Edge& edge : automaton.edges(state)) {
        assert(edge.to > state);
        const double own = (edge.letter & Network::kCall) != 0 ? network_.calls[edge.letter - Network::kCall].shortest
                           : network_.alphabet[edge.letter] == " " ? 0
                                                                   : 1;
        least = std::min(least, own + body.shortest[edge.to]);
      }
      body.shortest[state] = least;
    }
    return body;
  }

  uint32_t body_for_rule(uint32_t rule) {
    const auto [known, is_new] = rule_bodies_.try_emplace(rule, static_cast<uint32_t>(network_.bodies.size()));
    if (is_new) unbuilt_.emplace_back(rule, add_body({}));
    return known->second;
  }

  std::optional<uint32_t> body_for_import(uint32_t index) {
    const Import& import = *grammar_.imports[index];
    if (!import.automaton) return std::nullopt;
    const auto [known, is_new] = import_bodies_.try_emplace(index, static_cast<uint32_t>(network_.bodies.size()));
    if (!is_new) return known->second;
    Network::Body body{import.automaton};
    for (Letter letter = 0; letter < import.alphabet.size(); ++letter) {
      network_.alphabet.read(import.alphabet[letter], word_);
      body.letters.push_back(word_.front());
    }
    return add_body(std::move(body));
  }

  std::optional<uint32_t> body_by_listing(const Part& part) {
    const auto texts = list_derivations(grammar_, part, kLongestText, budgets.modifier_listing, task_);
    if (!texts || texts->empty()) return std::nullopt;
    WeightedWords words;
    for (const auto& [text, weight] : *texts) {
      network_.alphabet.read(tidy_fragment(text), word_);
      words.add(word_, weight);
    }
    return add_body(make_body(words));
  }

  bool append(const Part& part, std::u32string& symbols) {
    if (part.kind == Part::Kind::Text) {
      network_.alphabet.read(part.text, word_);
      symbols += word_;
      return true;
    }
    // Parts that are written alike share a symbol, so that options can share their starts and ends.
    std::string key = (part.kind == Part::Kind::Import ? "@" : "") + std::to_string(part.target);
    for (const Modifier& modifier : part.modifiers)
      key += '\n' + modifier.name + '\n' + modifier.from + '\n' + modifier.to;
    const auto [known, is_new] =
        call_symbols_.try_emplace(key, Network::kCall + static_cast<Letter>(network_.calls.size()));
    symbols.push_back(known->second);
    if (!is_new) return true;

    const bool by_letter = std::ranges::all_of(part.modifiers, &Modifier::goes_by_letter);
    const auto body = !by_letter                        ? body_by_listing(part)
                      : part.kind == Part::Kind::Import ? body_for_import(part.target)
                                                        : body_for_rule(part.target);
    if (!body) return false;
    network_.collapses |= by_letter && part.has(Modifier::Kind::Collapse);
    Network::Call call{*body, {}, grammar_.bounds_of(part).shortest};
    for (const Modifier& modifier : std::views::reverse(part.modifiers)) {
      if (by_letter) call.casings.push_back(casing_for(modifier.kind));
    }
    network_.calls.push_back(std::move(call));
    return true;
  }

  const CheckedGrammar& grammar_;
  const Task& task_;
  Network network_;
  std::vector<std::pair<uint32_t, uint32_t>> unbuilt_;  // rule and body
  std::map<uint32_t, uint32_t> rule_bodies_;
  std::map<uint32_t, uint32_t> import_bodies_;
  std::map<std::string, Letter> call_symbols_;
  std::u32string word_;
};

}  // namespace

std::optional<Network> Network::make(const CheckedGrammar& grammar, uint32_t rule, const Task& task) {
  if (!grammar.rule_bounds[rule].plain) return std::nullopt;
  return NetworkBuilder(grammar, task).build(rule);
}

}  // namespace onoma
