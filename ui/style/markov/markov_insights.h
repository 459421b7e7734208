#pragma once

#include <memory>
#include <string>
#include <vector>

#include "onoma/markov/learned_rules.h"
#include "ui/style/preview_panel.h"
#include "ui/style/style_draft.h"

namespace onoma::ui {

/// What a Markov style has learned: samples at neighbouring orders, its fit and lengths, and its rules.
struct MarkovInsights {
  explicit MarkovInsights(Scheduler& scheduler) : findings_(scheduler), rules_(scheduler) {}

  /// Starts no work until `preview` is on screen, so as never to delay it.
  void draw(StyleDraft& draft, const std::optional<PreviewInput>& preview);

  /// 0 until it is known.
  int fitted_order() const { return findings_.output() != nullptr ? findings_.output()->fitted_order : 0; }

 private:
  struct Sample {
    int order;
    std::vector<std::string> names;
  };
  struct Findings {
    std::shared_ptr<const Training> training;
    int order = 0;
    int fitted_order = 0;
    std::vector<Sample> samples;
    std::vector<double> source_lengths;
    std::vector<double> drawn_lengths;
  };
  struct RuleQuery {
    std::shared_ptr<const Training> training;
    int order;
    std::string search;

    bool operator==(const RuleQuery&) const = default;
  };
  struct FoundRules {
    std::shared_ptr<const Training> training;
    std::vector<LearnedRule> rules;
  };

  static Findings investigate(Compiler& compiler, const PreviewInput& input, const Task& task);
  static void draw_samples(StyleDraft& draft, const Findings& findings, float height);
  static void draw_charts(const Findings& findings, float height);
  void draw_rules(const Findings& findings);

  int tab_ = 0;
  std::string search_;
  Job<PreviewInput, Findings> findings_;
  Job<RuleQuery, FoundRules> rules_;
};

}  // namespace onoma::ui
