#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "onoma/grammar/insight.h"
#include "ui/style/preview_panel.h"

namespace onoma::ui {

/// Under a grammar's text: each rule's count and samples, or the parts of the selected name.
struct GrammarInsights {
  explicit GrammarInsights(Scheduler& scheduler) : rules_(scheduler), parts_(scheduler) {}

  /// `grammar` is null while the text has not been checked, or has an error. Returns the place in the text of a rule
  /// that the user clicks.
  std::optional<size_t> draw(Desk& desk, const std::shared_ptr<const CheckedGrammar>& grammar,
                             const PreviewPanel& preview);

 private:
  struct RuleSamples {
    std::shared_ptr<const CheckedGrammar> grammar;
    std::vector<RuleSample> samples;  // in the order of the text
  };
  struct Parts {
    // The anatomy views one of these.
    std::shared_ptr<const CheckedGrammar> grammar;
    std::shared_ptr<const Pool> pool;
    std::optional<Anatomy> anatomy;
  };

  std::optional<size_t> draw_rules(const std::shared_ptr<const CheckedGrammar>& grammar);
  void draw_parts(Desk& desk, const PreviewPanel& preview);

  int tab_ = 0;
  std::optional<size_t> selected_;
  Job<std::shared_ptr<const CheckedGrammar>, RuleSamples> rules_;
  Job<std::pair<PreviewInput, size_t>, Parts> parts_;
};

}  // namespace onoma::ui
