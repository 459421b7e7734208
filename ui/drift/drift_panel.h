#pragma once

#include "onoma/compile/drift_plan.h"
#include "ui/desk.h"

namespace onoma::ui {

/// A name or a word list, era by era.
struct DriftPanel {
  explicit DriftPanel(Scheduler& scheduler) : job_(scheduler) {}

  void draw_editor(Desk& desk);
  void draw_side(Desk& desk);

  struct Input {
    DriftPlan plan;
    Entries entries;

    bool operator==(const Input&) const = default;
  };

 private:
  struct Result {
    std::vector<std::vector<Stage>> rows;
    std::vector<std::vector<ContextRule>> changes;  // by era
    bool borrows_presets = false;
  };

  Input input(const Project& project) const;
  void draw_settings(Desk& desk);
  void save(Desk& desk) const;

  std::string name_ = "Benedikta";
  ItemId list_ = ItemId::None;  // followed in place of the name
  std::string table_;           // if empty, that of the project's language
  int eras_ = 4;
  size_t history_ = 1;
  Entries named_ = Entries({{name_}});
  Job<Input, Result> job_;
};

}  // namespace onoma::ui
