#include "onoma/rules/patterns.h"

#include <cassert>
#include <deque>
#include <map>
#include <utility>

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

/// Numbers the keys that patterns have. Class 0 is for all others.
class KeyClasses {
 public:
  static constexpr uint32_t kEdge = 1;

  KeyClasses(std::span<const std::string> keys, std::string_view edge) : keys_(keys), class_of_key_{{edge, kEdge}} {
    for (const std::string& key : keys) class_of_key_.try_emplace(key, 0);
  }

  size_t size() const { return size_; }

  /// Patterns with a key that no letter has are left out.
  std::vector<Symbols> number(std::span<const Pattern> runs) {
    std::vector<Symbols> possible;
    for (const Pattern& run : runs) {
      if (!std::ranges::all_of(run, [&](std::string_view key) { return class_of_key_.contains(key); })) continue;
      Symbols& symbols = possible.emplace_back();
      symbols.reserve(run.size());
      for (const std::string& key : run) {
        uint32_t& symbol = class_of_key_[key];
        if (symbol == 0) symbol = size_++;
        symbols.push_back(symbol);
      }
    }
    return possible;
  }

  std::vector<uint32_t> by_letter() const {
    std::vector<uint32_t> classes;
    for (const std::string& key : keys_) classes.push_back(class_of_key_.at(key));
    return classes;
  }

 private:
  std::span<const std::string> keys_;
  tsl::robin_map<std::string_view, uint32_t, Hash> class_of_key_;
  uint32_t size_ = 2;
};

}  // namespace

Acceptor find_patterns(std::span<const Pattern> patterns, std::span<const std::string> keys, std::string_view edge,
                       Wanted wanted, std::span<const Pattern> excuses) {
  KeyClasses classes(keys, edge);
  const std::vector<Symbols> numbered_patterns = classes.number(patterns);
  const std::vector<Symbols> numbered_excuses = classes.number(excuses);
  Acceptor acceptor{.class_of = classes.by_letter(), .classes = classes.size()};

  const Matcher matcher(numbered_patterns, numbered_excuses, acceptor.classes);
  Search search(matcher);
  acceptor.start = search.next(Search::kFresh, KeyClasses::kEdge);
  for (State state = 0; state < search.states(); ++state) {
    for (size_t symbol = 0; symbol < acceptor.classes; ++symbol) acceptor.table.push_back(search.next(state, symbol));
    acceptor.accepting.push_back(search.has_pattern(search.next(state, KeyClasses::kEdge)) == (wanted == Wanted::Any));
  }
  acceptor.cut_dead_ends();
  return acceptor;
}

WeightedAcceptor weigh_patterns(std::span<const Pattern> patterns, std::span<const std::string> keys,
                                std::string_view edge, float factor, size_t times) {
  KeyClasses classes(keys, edge);
  const std::vector<Symbols> numbered = classes.number(patterns);
  WeightedAcceptor acceptor{.class_of = classes.by_letter(), .classes = classes.size()};
  const Matcher matcher(numbered, {}, acceptor.classes);

  // A state is how many have been found, and the matcher's state, which no longer matters once they are enough.
  using Place = std::pair<size_t, State>;
  std::vector<Place> places;
  std::map<Place, State> numbers;
  const auto number = [&](Place place) {
    const auto [known, is_new] = numbers.try_emplace(place, static_cast<State>(places.size()));
    if (is_new) places.push_back(place);
    return known->second;
  };
  const auto step = [&](Place from, size_t symbol) -> std::pair<Place, float> {
    if (times != kEachTime && from.first == times) return {from, 1};
    const State matched = matcher.next(from.second, symbol);
    if (matcher.lengths(matched).pattern == 0) return {{from.first, matched}, 1};
    if (times == kEachTime) return {{0, matched}, factor};
    if (from.first + 1 == times) return {{times, 0}, factor};
    return {{from.first + 1, matched}, 1};
  };
  number({0, matcher.next(0, KeyClasses::kEdge)});
  while (acceptor.end_weights.size() < places.size()) {
    const size_t state = acceptor.end_weights.size();
    for (size_t symbol = 0; symbol < acceptor.classes; ++symbol) {
      const auto [to, weight] = step(places[state], symbol);
      acceptor.moves.push_back({number(to), weight});
    }
    acceptor.end_weights.push_back(step(places[state], KeyClasses::kEdge).second);
  }
  return acceptor;
}

}  // namespace onoma
