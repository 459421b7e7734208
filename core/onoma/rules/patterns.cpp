#include "onoma/rules/patterns.h"

#include <cassert>
#include <deque>

#include <tsl/robin_map.h>

namespace onoma {
namespace {

using Symbols = std::vector<uint32_t>;

/// Aho-Corasick: the state after some text is the longest end of it that starts a pattern or an excuse.
class Matcher {
 public:
  /// Of the longest such run that the text ends with, or 0.
  struct Lengths {
    uint32_t pattern = 0;
    uint32_t excuse = 0;
    uint32_t start_of_excuse = 0;
  };

  Matcher(std::span<const Symbols> patterns, std::span<const Symbols> excuses, size_t classes)
      : classes_(classes), table_(classes), lengths_(1) {
    for (const Symbols& symbols : patterns) add(symbols, false);
    for (const Symbols& symbols : excuses) add(symbols, true);
    link();
  }

  size_t states() const { return lengths_.size(); }
  State next(State state, size_t symbol) const { return table_[state * classes_ + symbol]; }
  const Lengths& lengths(State state) const { return lengths_[state]; }

 private:
  void add(const Symbols& symbols, bool is_excuse) {
    assert(!symbols.empty());
    State state = 0;
    uint32_t length = 0;
    for (const uint32_t symbol : symbols) {
      if (is_excuse) lengths_[state].start_of_excuse = length;
      if (next(state, symbol) == 0) {
        table_[state * classes_ + symbol] = static_cast<State>(states());
        table_.resize(table_.size() + classes_);
        lengths_.emplace_back();
      }
      state = next(state, symbol);
      ++length;
    }
    (is_excuse ? lengths_[state].excuse : lengths_[state].pattern) = length;
  }

  void link() {
    struct Link {
      State state;
      State fallback;  // where the longest proper suffix of the state's run leads
    };
    for (std::deque<Link> waiting{{0, 0}}; !waiting.empty(); waiting.pop_front()) {
      const auto [state, fallback] = waiting.front();
      for (const auto length : {&Lengths::pattern, &Lengths::excuse, &Lengths::start_of_excuse})
        lengths_[state].*length = std::max(lengths_[state].*length, lengths_[fallback].*length);
      for (size_t symbol = 0; symbol < classes_; ++symbol) {
        State& target = table_[state * classes_ + symbol];
        const State otherwise = state == 0 ? 0 : next(fallback, symbol);
        if (target == 0) {
          target = otherwise;
        } else {
          waiting.push_back({target, otherwise});
        }
      }
    }
  }

  size_t classes_;
  std::vector<State> table_;
  std::vector<Lengths> lengths_;
};

/// Numbers the states of the search as they are met. Each is a matcher's state, and how far back the earliest pattern
/// began that an excuse may yet cover, or 0 if there is none.
class Search {
 public:
  static constexpr State kFound = 0;  // for good
  static constexpr State kFresh = 1;

  explicit Search(const Matcher& matcher) : matcher_(matcher), settled_(matcher.states(), kFound) {
    settled_[0] = kFresh;
  }

  size_t states() const { return places_.size(); }
  bool has_pattern(State state) const { return state == kFound || places_[state].pending > 0; }

  State next(State state, size_t symbol) {
    if (state == kFound) return kFound;
    const State matched = matcher_.next(places_[state].matched, symbol);
    const Matcher::Lengths& ends = matcher_.lengths(matched);
    const uint32_t pending = std::max(places_[state].pending > 0 ? places_[state].pending + 1 : 0, ends.pattern);
    const bool excused = pending <= ends.excuse;
    if (!excused && pending > ends.start_of_excuse) return kFound;
    State& number = excused ? settled_[matched] : unsettled_[uint64_t{matched} << 32U | pending];
    if (number == kFound) {
      number = static_cast<State>(places_.size());
      places_.push_back({matched, excused ? 0 : pending});
    }
    return number;
  }

 private:
  struct Place {
    State matched = 0;
    uint32_t pending = 0;
  };

  const Matcher& matcher_;
  std::vector<Place> places_ = std::vector<Place>(2);
  std::vector<State> settled_;
  tsl::robin_map<uint64_t, State, Hash> unsettled_;
};

}  // namespace

Acceptor find_patterns(std::span<const Pattern> patterns, std::span<const std::string> keys, std::string_view edge,
                       Wanted wanted, std::span<const Pattern> excuses) {
  // Class 0 is for the letters that no pattern has. Patterns with a key that no letter has are left out.
  constexpr uint32_t kEdgeClass = 1;
  tsl::robin_map<std::string_view, uint32_t, Hash> class_of_key{{edge, kEdgeClass}};
  for (const std::string& key : keys) class_of_key.try_emplace(key, 0);
  Acceptor acceptor{.classes = 2};
  const auto number_keys = [&](std::span<const Pattern> runs) {
    std::vector<Symbols> possible;
    for (const Pattern& run : runs) {
      if (!std::ranges::all_of(run, [&](std::string_view key) { return class_of_key.contains(key); })) continue;
      Symbols& symbols = possible.emplace_back();
      symbols.reserve(run.size());
      for (const std::string& key : run) {
        uint32_t& symbol = class_of_key[key];
        if (symbol == 0) symbol = static_cast<uint32_t>(acceptor.classes++);
        symbols.push_back(symbol);
      }
    }
    return possible;
  };
  const std::vector<Symbols> numbered_patterns = number_keys(patterns);
  const std::vector<Symbols> numbered_excuses = number_keys(excuses);
  for (const std::string& key : keys) acceptor.class_of.push_back(class_of_key[key]);

  const Matcher matcher(numbered_patterns, numbered_excuses, acceptor.classes);
  Search search(matcher);
  acceptor.start = search.next(Search::kFresh, kEdgeClass);
  for (State state = 0; state < search.states(); ++state) {
    for (size_t symbol = 0; symbol < acceptor.classes; ++symbol) acceptor.table.push_back(search.next(state, symbol));
    acceptor.accepting.push_back(search.has_pattern(search.next(state, kEdgeClass)) == (wanted == Wanted::Any));
  }
  acceptor.cut_dead_ends();
  return acceptor;
}

}  // namespace onoma
