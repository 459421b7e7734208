#include "onoma/rules/regex_acceptor.h"

#include <charconv>
#include <deque>
#include <map>

#include "onoma/rules/regex.h"
#include "onoma/rules/regex_case.h"
#include "onoma/text/letters.h"
#include "onoma/text/unicode.h"

namespace onoma {
namespace {

constexpr size_t kMostNodes = 4000;
constexpr size_t kMostStates = 4000;
constexpr size_t kMostAtoms = 200;
constexpr int kDeepest = 50;

struct Unsupported : std::exception {};

/// A nondeterministic automaton, by Thompson's construction. Only the pattern's structure is parsed here. What one
/// character, class or escape matches is left to Regex, so the two cannot disagree.
class Nfa {
 public:
  enum class Needs : uint8_t { Nothing, Start, End, Atom };
  struct Node {
    Needs needs = Needs::Nothing;  // to go on from here
    size_t atom = 0;
    std::vector<uint32_t> next;
  };

  explicit Nfa(std::string_view pattern) : nodes(1), pattern_(pattern) {
    last = alternatives(0, 0);
    if (at_ < pattern_.size()) throw Unsupported();
  }

  std::vector<std::string_view> atoms;
  std::vector<Node> nodes;  // the first is the start
  uint32_t last = 0;

 private:
  // Each of these parses a part, attaches it after the node `from`, and returns the node at which it ends.

  uint32_t alternatives(uint32_t from, int depth) {
    if (depth > kDeepest) throw Unsupported();
    const uint32_t end = add({});
    do {
      uint32_t tip = from;
      while (at_ < pattern_.size() && pattern_[at_] != '|' && pattern_[at_] != ')') tip = repeated(tip, depth);
      nodes[tip].next.push_back(end);
    } while (take("|"));
    return end;
  }

  uint32_t repeated(uint32_t from, int depth) {
    const size_t item_start = at_;
    uint32_t entry = add({}, from);
    uint32_t tip = item(entry, depth);
    const auto [least, most] = repeat_bounds();
    const size_t resume = at_;
    const uint32_t end = add({});
    if (least == 0) nodes[from].next.push_back(end);
    for (size_t copies = 1; most != 0; ++copies) {
      if (copies >= least) nodes[tip].next.push_back(end);
      if (copies >= least && !most) nodes[tip].next.push_back(entry);
      if (copies >= most.value_or(least)) break;
      at_ = item_start;
      entry = add({}, tip);
      tip = item(entry, depth);
    }
    at_ = resume;
    return end;
  }

  uint32_t item(uint32_t from, int depth) {
    if (!pattern_.substr(at_).starts_with(kExactLetter) && take("(")) {
      if (!take("?:") && take("?")) throw Unsupported();
      const uint32_t end = alternatives(from, depth + 1);
      if (!take(")")) throw Unsupported();
      return end;
    }
    Node node{take("^") ? Needs::Start : take("$") ? Needs::End : Needs::Atom};
    if (node.needs == Needs::Atom) {
      const std::string_view text = atom();
      node.atom = std::ranges::find(atoms, text) - atoms.begin();
      if (node.atom == atoms.size()) atoms.push_back(text);
    }
    return add({}, add(std::move(node), from));
  }

  std::string_view atom() {
    const size_t start = at_;
    int open_classes = 0;
    do {
      if (at_ == pattern_.size()) throw Unsupported();
      if (open_classes == 0 && take(kExactLetter)) {
        next_code_point(pattern_, at_);
        if (!take(")")) throw Unsupported();
      } else if (take("\\p{") || take("\\P{")) {
        at_ = std::min(pattern_.find('}', at_), pattern_.size() - 1) + 1;
      } else if (take("\\")) {
        constexpr std::string_view kSingleCharacterEscapes = R"(dDsSwW.*+?()[]{}|^$\/-' )";
        if (at_ == pattern_.size() || kSingleCharacterEscapes.find(pattern_[at_]) == std::string_view::npos)
          throw Unsupported();
        ++at_;
      } else if (take("[")) {
        ++open_classes;
        take("^");
        take("]");
      } else if (open_classes > 0 && take("]")) {
        --open_classes;
      } else {
        next_code_point(pattern_, at_);
      }
    } while (open_classes > 0);
    if (atoms.size() == kMostAtoms) throw Unsupported();
    return pattern_.substr(start, at_ - start);
  }

  /// The second is empty if there is no upper bound.
  std::pair<size_t, std::optional<size_t>> repeat_bounds() {
    std::pair<size_t, std::optional<size_t>> bounds;
    if (take("*")) {
      bounds = {0, std::nullopt};
    } else if (take("+")) {
      bounds = {1, std::nullopt};
    } else if (take("?")) {
      bounds = {0, 1};
    } else if (take("{")) {
      bounds.first = number().value_or(0);
      bounds.second = take(",") ? number() : bounds.first;
      if (!take("}")) throw Unsupported();
    } else {
      return {1, 1};
    }
    take("?");  // a lazy repeat matches the same names
    if (take("+") || take("{") || take("*") || take("?")) throw Unsupported();
    return bounds;
  }

  std::optional<size_t> number() {
    size_t value = 0;
    const auto [end, problem] = std::from_chars(pattern_.data() + at_, pattern_.data() + pattern_.size(), value);
    at_ = end - pattern_.data();
    return problem == std::errc() ? std::optional(value) : std::nullopt;
  }

  bool take(std::string_view text) {
    const bool found = pattern_.substr(at_).starts_with(text);
    if (found) at_ += text.size();
    return found;
  }

  uint32_t add(Node node, std::optional<uint32_t> after = {}) {
    if (nodes.size() == kMostNodes) throw Unsupported();
    const auto number = static_cast<uint32_t>(nodes.size());
    nodes.push_back(std::move(node));
    if (after) nodes[*after].next.push_back(number);
    return number;
  }

  std::string_view pattern_;
  size_t at_ = 0;
};

/// The subset construction, over classes of letters that the pattern's atoms cannot tell apart.
class Determiniser {
 public:
  Determiniser(const Nfa& nfa, const Alphabet& alphabet) : nfa_(nfa) {
    std::deque<Regex> atoms;
    for (const auto atom : nfa.atoms) atoms.emplace_back(std::string(atom));
    std::map<Matches, uint32_t> numbers;
    for (Letter letter = 0; letter < alphabet.size(); ++letter) {
      const std::string_view text = alphabet[letter];
      Matches matches;
      for (size_t start = 0, end = 0; start < text.size(); start = end) {
        next_code_point(text, end);
        auto& by_atom = matches.emplace_back();
        for (Regex& atom : atoms) by_atom.push_back(atom.occurs_in(text.substr(start, end - start)));
      }
      const auto [known, is_new] = numbers.try_emplace(matches, classes_.size());
      if (is_new) classes_.push_back(matches);
      class_of_.push_back(known->second);
    }
  }

  Acceptor acceptor() const {
    Acceptor result{.class_of = class_of_, .classes = classes_.size()};
    WordSet subsets;
    subsets.insert(closure({0}, true, false));
    for (State state = 0; state < subsets.size(); ++state) {
      if (state == kMostStates) throw Unsupported();
      const Subset from(subsets[state]);
      result.accepting.push_back(has_matched(closure(from, false, true)));
      for (const Matches& letter : classes_) {
        Subset to = from;
        for (const auto& by_atom : letter) to = step(to, by_atom);
        result.table.push_back(subsets.insert(to).first);
      }
    }
    result.cut_dead_ends();
    return result;
  }

 private:
  using Subset = std::u32string;
  using Matches = std::vector<std::vector<bool>>;  // by a letter's code point, then by atom

  bool has_matched(const Subset& subset) const { return subset.size() == 1 && subset[0] == nfa_.last; }

  Subset step(const Subset& from, const std::vector<bool>& by_atom) const {
    if (has_matched(from)) return from;
    Subset moved{0};  // a match may also begin after this code point
    for (const uint32_t number : from) {
      const Nfa::Node& node = nfa_.nodes[number];
      if (node.needs == Nfa::Needs::Atom && by_atom[node.atom]) moved.push_back(node.next.front());
    }
    return closure(std::move(moved), false, false);
  }

  /// The nodes that wait for a code point or the end; or the last node alone, since one match is enough.
  Subset closure(Subset waiting, bool at_start, bool at_end) const {
    Subset stopped;
    std::vector<bool> seen(nfa_.nodes.size());
    while (!waiting.empty()) {
      const uint32_t number = waiting.back();
      waiting.pop_back();
      if (number == nfa_.last) return {number};
      if (seen[number]) continue;
      seen[number] = true;
      const Nfa::Node& node = nfa_.nodes[number];
      if (node.needs == Nfa::Needs::Atom || (node.needs == Nfa::Needs::End && !at_end)) {
        stopped.push_back(number);
      } else if (node.needs != Nfa::Needs::Start || at_start) {
        waiting.append(node.next.begin(), node.next.end());
      }
    }
    std::ranges::sort(stopped);
    return stopped;
  }

  const Nfa& nfa_;
  std::vector<Matches> classes_;
  std::vector<uint32_t> class_of_;
};

}  // namespace

std::optional<Acceptor> regex_acceptor(std::string_view pattern, const Alphabet& alphabet) {
  const std::string text = with_ligatures(tidy_fragment(pattern));
  try {
    return Determiniser(Nfa(text), alphabet).acceptor();
  } catch (const Unsupported&) {
    return std::nullopt;
  }
}

}  // namespace onoma
