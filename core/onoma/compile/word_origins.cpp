#include "onoma/compile/word_origins.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <variant>

#include "onoma/grammar/syntax.h"
#include "onoma/phonetics/pronouncer.h"
#include "onoma/project/readers.h"
#include "onoma/project/references.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr size_t kLongestRun = 3;
constexpr size_t kNever = 1'000'000;

std::string with_edges(const std::string& word) { return "^^" + word + "$"; }

/// That of a style which learns from the list, since a list has none of its own.
std::string reader_of_list(const Project& project, const WordList& list, const std::string& otherwise) {
  for (const Style& style : project.styles) {
    if (style.source.size() == 1 && same_name(style.source[0].list, list.name)) return reader_of(project, style);
  }
  return otherwise;
}

}  // namespace

void WordOrigins::Origin::add(std::string_view text) {
  for (const std::string lowered = caseless(text); const auto word : words_of(lowered)) {
    if (!words.emplace(word).second) continue;
    const std::string edged = with_edges(std::string(word));
    for (size_t at = 0; at < edged.size(); ++at) {
      for (size_t size = 0; size <= kLongestRun && at + size <= edged.size(); ++size) ++runs[edged.substr(at, size)];
    }
  }
}

size_t WordOrigins::Origin::fewest_pieces(std::string_view word) const {
  if (words.contains(word)) return 1;
  if (!joins) return kNever;
  std::vector<size_t> fewest(word.size() + 1, kNever);  // by the length of a beginning
  fewest[0] = 0;
  for (size_t start = 0; start < word.size(); ++start) {
    for (size_t end = start + 1; fewest[start] < kNever && end <= word.size(); ++end) {
      if (words.contains(word.substr(start, end - start))) fewest[end] = std::min(fewest[end], fewest[start] + 1);
    }
  }
  return fewest.back();
}

double WordOrigins::Origin::log_odds(const std::string& word) const {
  constexpr double kSmoothing = 5;
  constexpr double kAnyLetter = 1.0 / 40;
  const auto count = [&](std::string_view run) {
    const auto found = runs.find(run);
    return found != runs.end() ? found->second : 0;
  };
  const std::string text = with_edges(word);
  const std::string_view edged = text;
  double sum = 0;
  for (size_t at = kLongestRun - 1; at < edged.size(); ++at) {
    double odds = kAnyLetter;
    for (size_t context = 0; context < kLongestRun; ++context) {
      odds = (count(edged.substr(at - context, context + 1)) + kSmoothing * odds) /
             (count(edged.substr(at - context, context)) + kSmoothing);
    }
    sum += std::log(odds);
  }
  return sum;
}

WordOrigins::WordOrigins(const Project& project, const Style* style, const Task& task) {
  const auto* grammar = style != nullptr ? std::get_if<GrammarSettings>(&style->method) : nullptr;
  if (grammar == nullptr || !grammar->may_refer()) {
    origins_.push_back({.reader = style != nullptr ? reader_of(project, *style) : project.phonetics.language});
    return;
  }
  has_own_reader_ = !style->said_as.empty();
  std::vector<const Style*> met;
  add_style(project, *style, met, task);
}

void WordOrigins::add_list(const WordList& list, size_t origin, const Task& task) {
  constexpr size_t kMostLearned = 5000;
  const size_t count = std::min(list.entries.size(), kMostLearned);
  for (size_t index = 0; index < count; ++index) {
    task.tick(index, count);
    origins_[origin].add(list.entries[index * list.entries.size() / count].name);
  }
}

void WordOrigins::add_style(const Project& project, const Style& style, std::vector<const Style*>& met,
                            const Task& task) {
  if (std::ranges::count(met, &style) > 0) return;
  met.push_back(&style);
  const auto* settings = std::get_if<GrammarSettings>(&style.method);
  const size_t own = origins_.size();
  origins_.push_back({.reader = reader_of(project, style),
                      .joins = settings != nullptr,
                      .invents = settings == nullptr && traits_of(style.method).invents});
  for (const Pick& pick : style.source) {
    if (const WordList* list = find_named(project.lists, pick.list)) add_list(*list, own, task);
  }
  if (const auto* evolved = std::get_if<EvolveSettings>(&style.method)) origins_[own].add(evolved->seed);
  if (settings == nullptr) return;

  const Grammar grammar = parse_grammar(*settings->text);
  for (const Rule& rule : grammar.rules) {
    for_each_part(rule.options, [&](const Part& part) {
      if (part.kind == Part::Kind::Text) origins_[own].add(part.text);
    });
  }
  for (const std::string& name : grammar.imports) {
    const Referent used = resolve(project, name, style.name);
    if (used.style != nullptr) add_style(project, *used.style, met, task);
    if (used.list == nullptr) continue;
    origins_.push_back({.reader = reader_of_list(project, *used.list, origins_[own].reader)});
    add_list(*used.list, origins_.size() - 1, task);
  }
}

const WordOrigins::Origin& WordOrigins::lender_of_stem(std::string_view word) const {
  constexpr size_t kShortestStem = 4;
  for (size_t size = word.size() - 1; size >= kShortestStem; --size) {
    if (!origins_.front().words.contains(word.substr(0, size))) continue;
    const std::string_view stem = word.substr(0, size - 1);  // its last letter may be a case ending
    for (const Origin& origin : origins_) {
      const auto next = origin.words.lower_bound(stem);
      if (origin.invents && next != origin.words.end() && next->starts_with(stem)) return origin;
    }
  }
  return origins_.front();
}

const std::string& WordOrigins::reader_for(std::string_view word) const {
  if (origins_.size() == 1) return origins_.front().reader;
  const std::string lowered = caseless(word);
  const auto pieces = [&](const Origin& origin) { return origin.fewest_pieces(lowered); };
  const Origin& writer = *std::ranges::min_element(origins_, {}, pieces);
  if (pieces(writer) < kNever) {
    const bool may_be_borrowed = &writer == origins_.data() && !has_own_reader_ && pieces(writer) > 1;
    return (may_be_borrowed ? lender_of_stem(lowered) : writer).reader;
  }

  // The word was invented, or is a drawn name with an ending of the grammar's, as Ketilsson is.
  const auto claim = [&](const Origin& origin) {
    size_t stem = 0;  // the longest beginning that it has written down, if the grammar has the rest
    for (size_t size = 1; size < lowered.size(); ++size) {
      const std::string_view view = lowered;
      if (origins_.front().fewest_pieces(view.substr(size)) < kNever &&
          origin.fewest_pieces(view.substr(0, size)) < kNever)
        stem = size;
    }
    return std::tuple(stem, origin.invents, origin.log_odds(lowered));
  };
  return std::ranges::max_element(origins_.begin() + 1, origins_.end(), {}, claim)->reader;
}

}  // namespace onoma
