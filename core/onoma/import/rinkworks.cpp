#include "onoma/import/rinkworks.h"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include <fmt/format.h>

#include "onoma/base/assets.h"
#include "onoma/base/error.h"
#include "onoma/grammar/writer.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// Each symbol's rule in assets/pattern-classes.grammar.
constexpr auto kClasses = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"s", "syllable"},
    {"v", "vowel"},
    {"V", "vowels"},
    {"c", "consonant"},
    {"B", "opening"},
    {"C", "cluster"},
    {"i", "insult"},
    {"m", "sweet"},
    {"M", "sweet ending"},
    {"D", "dim opening"},
    {"d", "dim ending"},
});

class PatternReader {
 public:
  explicit PatternReader(std::string_view pattern) : pattern_(tidy(pattern)), letters_(split_letters(pattern_)) {}

  std::string read() {
    if (letters_.empty()) throw Error("The pattern is empty. Try one such as <B|C>V(nia|dor|).");
    const std::vector<std::string> options = read_options(true, 0);
    if (at_ < letters_.size()) fail(at_, "this bracket closes nothing.");
    std::string text =
        "// From the pattern " + pattern_ + "\n[name] -> [pattern.collapse]\n" + write_rule("pattern", options);
    for (const std::string& group : groups_) text += group;
    const std::string_view stock = assets::pattern_classes();
    for (const std::string_view name : used_) {
      const size_t start = stock.find(fmt::format("\n[{}]", name));
      text.append(stock.substr(start, stock.find("\n\n", start) - start));
      if (!text.ends_with('\n')) text += '\n';
    }
    return text;
  }

 private:
  [[noreturn]] void fail(size_t letter, std::string_view what) const {
    TextFile{"pattern", pattern_}.fail(letters_[letter].data() - pattern_.data(), what);
  }

  bool at_group_end() const {
    return at_ == letters_.size() || letters_[at_] == "|" || letters_[at_] == ")" || letters_[at_] == ">";
  }

  std::string add_group(const std::vector<std::string>& options) {
    const std::string name = "part " + std::to_string(groups_.size() + 1);
    groups_.push_back(write_rule(name, options));
    return name;
  }

  std::vector<std::string> read_options(bool symbolic, int depth) {
    constexpr int kDeepest = 200;
    if (depth > kDeepest) fail(at_ - 1, fmt::format("brackets are nested more than {} deep.", kDeepest));
    for (std::vector<std::string> options;; ++at_) {
      options.emplace_back();
      while (!at_group_end()) options.back() += read_item(symbolic, depth);
      if (at_ == letters_.size() || letters_[at_] != "|") return options;
    }
  }

  std::string read_item(bool symbolic, int depth) {
    std::string modifiers;
    for (; symbolic && !at_group_end() && (letters_[at_] == "!" || letters_[at_] == "~"); ++at_) {
      modifiers.insert(0, letters_[at_] == "!" ? ".capitalize" : ".reverse");
    }
    if (at_group_end()) fail(at_ - 1, "! and ~ need a part after them.");
    const size_t start = at_++;
    const std::string_view letter = letters_[start];
    std::string name;
    if (letter == "(" || letter == "<") {
      const std::vector<std::string> options = read_options(letter == "<", depth + 1);
      const std::string_view closer = letter == "<" ? ">" : ")";
      if (at_ == letters_.size() || letters_[at_] != closer)
        fail(start, fmt::format("this {} is never closed by {}.", letter, closer));
      ++at_;
      if (options.size() == 1 && modifiers.empty()) return options[0];
      name = add_group(options);
    } else if (const auto known = std::ranges::find(kClasses, letter, [](const auto& entry) { return entry.first; });
               symbolic && known != kClasses.end()) {
      name = *used_.insert(known->second).first;
    } else if (modifiers.empty()) {
      return escape_text(letter);
    } else {
      name = add_group({escape_text(letter)});
    }
    return "[" + name + modifiers + "]";
  }

  std::string pattern_;
  std::vector<std::string_view> letters_;
  size_t at_ = 0;
  std::vector<std::string> groups_;
  std::set<std::string_view> used_;
};

}  // namespace

std::string import_pattern(std::string_view pattern) { return PatternReader(pattern).read(); }

}  // namespace onoma
