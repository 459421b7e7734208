#pragma once

#include <algorithm>
#include <cfloat>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "runtime/style.h"

namespace onoma::testing {

/// The algorithm of docs/drawing.md, word for word: no caches, lanes, tables or sweeps. It never gives up.
class PlainDraw {
 public:
  explicit PlainDraw(const runtime::Style& style) : style_(style) {}

  std::vector<std::string> distinct(uint64_t key, size_t count) const { return race(key, count, true); }

  std::vector<std::string> repeating(uint64_t key, size_t count) const {
    std::vector<std::string> names;
    for (uint64_t number = 0, misses = 0; names.size() < count && !style_.graph.empty(); ++number) {
      const uint64_t own = runtime::subkey(key, number);
      const std::vector<std::string> found = misses == 32 ? race(own, 1, false) : walk(own);
      if (found.empty() && misses == 32) break;
      misses = found.empty() ? misses + 1 : 0;
      names.insert(names.end(), found.begin(), found.end());
    }
    return names;
  }

  /// One name, or none for a miss.
  std::vector<std::string> walk(uint64_t key) const {
    std::u32string word;
    States states{{0, 1}};
    for (double point = runtime::fraction(key), width = 1;;) {
      const Steps steps = row(word.size(), states, false);
      const Step step = *step_at(steps, point);
      if (step.letter == kEnd) return judged(word);
      word += step.letter;
      states = step.states;
      point = (point - step.start) / (step.end - step.start);
      width *= step.end - step.start;
      if (width >= 0x1p-24) continue;
      point = runtime::fraction(runtime::subkey(key, word.size()));
      width = 1;
    }
  }

 private:
  static constexpr char32_t kEnd = UINT32_MAX;
  using States = std::map<runtime::State, double>;
  struct Step {
    double mass;
    char32_t letter;
    States states;
    double start = 0;
    double end = 0;
  };
  using Steps = std::vector<Step>;
  struct Branch {
    std::u32string word;
    Steps steps;
    double odds;
    uint64_t key;
  };

  Steps row(size_t length, const States& states, bool merged) const {
    const runtime::Graph& graph = style_.graph;
    Steps steps;
    double ending = 0;
    std::vector<std::tuple<char32_t, runtime::State, double>> moves;
    for (const auto& [state, weight] : states) {
      ending += weight * graph.end_mass(length, state);
      for (const runtime::Edge& edge : graph.edges_of(state)) {
        if (graph.sum(length + 1, edge.to) > 0) moves.emplace_back(edge.letter, edge.to, weight * edge.weight);
      }
    }
    std::ranges::stable_sort(moves, {},
                             [](const auto& move) { return std::pair(std::get<0>(move), std::get<1>(move)); });
    for (const auto& [letter, to, weight] : moves) {
      if (!merged || steps.empty() || steps.back().letter != letter) steps.push_back({0, letter});
      steps.back().states[to] += weight;
    }
    for (Step& step : steps) {
      double heaviest = 0;
      for (const auto& [to, weight] : step.states) heaviest = std::max(heaviest, weight);
      for (auto& [to, weight] : step.states) {
        step.mass += weight * graph.sum(length + 1, to);
        weight = std::max(static_cast<float>(weight / heaviest), FLT_MIN);
      }
    }
    if (ending > 0) steps.push_back({ending, kEnd});
    std::ranges::stable_sort(steps, {}, &Step::mass);
    double total = 0;
    for (Step& step : steps) {
      total += std::clamp(step.mass, 1e-300, 1e300);
      step.end = total;
    }
    double start = 0;
    for (Step& step : steps) {
      step.start = start;
      step.end = std::max(step.end / total, start + 1e-300);
      start = step.end;
    }
    return steps;
  }

  static Steps::const_iterator step_at(const Steps& steps, double point) {
    return std::find_if(steps.begin(), steps.end() - 1, [&](const Step& step) { return point < step.end; });
  }

  std::vector<std::string> judged(const std::u32string& word) const {
    if (!style_.fits(word)) return {};
    std::string name;
    style_.spelling.append(word, name);
    return {name};
  }

  std::vector<std::string> race(uint64_t key, size_t count, bool merged) const {
    std::vector<std::string> names;
    std::multimap<double, Branch> waiting;
    if (!style_.graph.empty()) waiting.insert({0, {{}, row(0, {{0, 1}}, merged), 1, key}});
    while (names.size() < count && !waiting.empty()) {
      const double time = waiting.begin()->first;
      const Branch branch = std::move(waiting.extract(waiting.begin()).mapped());
      const Steps& steps = branch.steps;
      const uint64_t own = runtime::subkey(branch.key, 1);
      const auto step = step_at(steps, steps[0].start + runtime::fraction(own) * (steps.back().end - steps[0].start));
      for (const uint64_t side : {2, 3}) {
        const Steps others = side == 2 ? Steps(steps.begin(), step) : Steps(step + 1, steps.end());
        if (others.empty()) continue;
        const double rate = std::max(branch.odds * (others.back().end - others[0].start), 1e-280);
        const uint64_t its = runtime::subkey(branch.key, side);
        waiting.insert(
            {time - runtime::log(1 - runtime::fraction(its)) / rate, {branch.word, others, branch.odds, its}});
      }
      if (step->letter == kEnd) {
        std::ranges::copy(judged(branch.word), std::back_inserter(names));
      } else {
        const std::u32string longer = branch.word + step->letter;
        waiting.insert(
            {time, {longer, row(longer.size(), step->states, merged), branch.odds * (step->end - step->start), own}});
      }
    }
    return names;
  }

  runtime::Style style_;
};

}  // namespace onoma::testing
