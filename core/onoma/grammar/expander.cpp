#include "onoma/grammar/expander.h"

#include <algorithm>
#include <cassert>

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr size_t kMostSteps = 100'000;
constexpr size_t kBytesInAStep = 4;  // of a modifier, which reads all of its text
constexpr size_t kMostBytes = 16 * kLongestText;

template <class Entries>
auto latest(Entries& entries, uint32_t name) {
  return std::find_if(entries.rbegin(), entries.rend(), [&](const auto& entry) { return entry.first == name; });
}

}  // namespace

bool Expander::expand(const Part& part, Chooser& chooser) {
  chooser_ = &chooser;
  result_.text.clear();
  result_.pieces.clear();
  variables_.clear();
  same_picks_.clear();
  steps_ = 0;
  unplaced_ = 0;
  collapsing_ = 0;
  least_letters_ = grammar_.bounds_of(part).shortest;
  return expand_part(part, 0);
}

bool Expander::expand_parts(const std::vector<Part>& parts, int depth) {
  return std::ranges::all_of(parts, [&](const Part& part) { return expand_part(part, depth); });
}

bool Expander::expand_part(const Part& part, int depth) {
  std::string& text = result_.text;
  ran_out_ = ++steps_ > kMostSteps || depth > 2 * kDeepestNesting || text.size() > kMostBytes;
  if (ran_out_) return false;
  if (part.kind == Part::Kind::Set) return set_variable(part, depth);
  if (part.kind == Part::Kind::Unset) {
    if (const auto set = latest(variables_, part.target); set != variables_.rend())
      variables_.erase(std::next(set).base());
    return true;
  }

  const size_t start = text.size();
  const size_t piece = result_.pieces.size();
  if (part.kind == Part::Kind::Text) {
    text += part.text;
    return unplaced_ > 0 || chooser_->wants(text);
  }
  const bool is_import = part.kind == Part::Kind::Import;
  result_.pieces.push_back({is_import ? grammar_.syntax.imports[part.target] : grammar_.syntax.rules[part.target].name,
                            start, start, depth, is_import});
  const int reshapes = std::ranges::all_of(part.modifiers, &Modifier::goes_by_letter) ? 0 : 1;
  const int collapsing = part.has(Modifier::Kind::Collapse) ? 1 : 0;
  unplaced_ += reshapes;
  collapsing_ += collapsing;
  if (!expand_content(part, depth)) return false;
  unplaced_ -= reshapes;
  collapsing_ -= collapsing;

  const size_t plain_end = text.size();
  for (const Modifier& modifier : part.modifiers) {
    steps_ += (text.size() - start) / kBytesInAStep;
    text.replace(start, std::string::npos, modifier.apply(std::string_view(text).substr(start), grammar_.case_rules));
  }
  if (reshapes != 0 || text.size() != plain_end) result_.pieces.resize(piece + 1);
  result_.pieces[piece].end = text.size();
  return unplaced_ > 0 || chooser_->wants(text);
}

bool Expander::expand_content(const Part& part, int depth) {
  std::string& text = result_.text;
  if (part.kind == Part::Kind::Import)
    return chooser_->append_import(part.target, text, unplaced_ == 0 && collapsing_ == 0);
  const bool comes_back = part.kind == Part::Kind::Same;
  if (const auto pick = latest(same_picks_, part.target); comes_back && pick != same_picks_.rend()) {
    text += pick->second;
    return true;
  }

  const size_t start = text.size();
  if (const auto set = latest(variables_, part.target); set != variables_.rend()) {
    text += set->second[chooser_->value(set->second.size())];
  } else if (!expand_rule(part.target, depth)) {
    return false;
  }
  if (comes_back) same_picks_.emplace_back(part.target, text.substr(start));
  return true;
}

bool Expander::expand_rule(uint32_t index, int depth) {
  const Rule& rule = grammar_.syntax.rules[index];
  if (!rule.head)
    throw Error(
        fmt::format("The variable [{0}] is used where it has not been set. Set it first, as in [{0} = …], or give it a "
                    "rule to fall back on.",
                    rule.name));
  const size_t option = chooser_->option(index);
  assert(option < rule.options.size());
  if (unplaced_ == 0 && collapsing_ == 0)
    least_letters_ += grammar_.option_bounds[index][option].shortest - grammar_.rule_bounds[index].shortest;
  return least_letters_ <= longest_ && expand_parts(rule.options[option].parts, depth + 1);
}

bool Expander::set_variable(const Part& part, int depth) {
  const size_t start = result_.text.size();
  const size_t pieces = result_.pieces.size();
  std::vector<std::string> values;
  ++unplaced_;
  for (const Option& value : part.values) {
    if (!expand_parts(value.parts, depth + 1)) return false;
    values.push_back(result_.text.substr(start));
    result_.text.resize(start);
  }
  --unplaced_;
  result_.pieces.resize(pieces);
  variables_.emplace_back(part.target, std::move(values));
  return true;
}

}  // namespace onoma
