#pragma once

#include <memory>

#include "onoma/grammar/invent.h"
#include "ui/style/grammar/grammar_insights.h"
#include "ui/widgets/grammar_field.h"

namespace onoma::ui {

/// A grammar style's text, with its problems, settings and insights.
struct GrammarEditor {
  explicit GrammarEditor(Scheduler& scheduler) : checked_(scheduler), insights_(scheduler) {}

  void draw(StyleDraft& draft, const PreviewPanel& preview);

 private:
  void draw_toolbar(StyleDraft& draft, const CheckedGrammar* grammar);
  void draw_invention(StyleDraft& draft);
  void draw_first_problem(StyleDraft& draft, std::span<const Problem> problems);

  GrammarField field_;
  LanguageTaste taste_;
  Clock::time_point last_key_;
  Job<StyleSpec, std::shared_ptr<const CheckedGrammar>> checked_;
  GrammarInsights insights_;
};

}  // namespace onoma::ui
