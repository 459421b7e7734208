#pragma once

#include "onoma/compile/evolve_plan.h"
#include "ui/style/evolve/evolve_editor.h"
#include "ui/style/preview_panel.h"

namespace onoma::ui {

/// An evolve style's run. The whole of it is worked out at once and recorded, and the panel moves through the record.
struct EvolvePanel {
  explicit EvolvePanel(Scheduler& scheduler) : editor_(scheduler), run_(scheduler) {}

  void draw_editor(StyleDraft& draft);

  /// The results so far, or else the style's rules and all its names.
  void draw_side(Desk& desk, PreviewPanel& preview);

 private:
  struct Run {
    std::shared_ptr<const EvolvePlan> plan;
    Evolution evolution;
  };
  static constexpr size_t kLast = SIZE_MAX;

  const Run* update(StyleDraft& draft);
  void draw_transport(StyleDraft& draft, const Run& run);
  void draw_results(Desk& desk, const Run& run);
  void draw_chosen(Desk& desk, const Run& run, const Variant& variant);
  void play_from_start() {
    generation_ = 0;
    playing_ = true;
    since_step_ = 0;
  }
  void stop_at(size_t generation) {
    generation_ = generation;
    playing_ = false;
  }
  size_t shown(const Run& run) const { return std::min(generation_, run.evolution.generations.size() - 1); }

  EvolveEditor editor_;
  Job<std::pair<StyleSpec, size_t>, Run> run_;
  std::string problem_;
  size_t watched_ = 0;                                 // among the seeds
  std::optional<std::pair<std::string, int>> played_;  // the seed's sounds and the run's number
  size_t generation_ = 0;
  bool playing_ = false;
  float since_step_ = 0;
  int pace_ = 0;
  int as_sounds_ = 0;
  int side_ = 0;
  std::string chosen_;
};

}  // namespace onoma::ui
