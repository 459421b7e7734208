#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/desk.h"

namespace onoma::ui {

/// One name of the selected set, with all that can be edited about it, and others like it.
struct NameCard {
  explicit NameCard(Scheduler& scheduler) : sounds_(scheduler), likes_(scheduler) {}

  /// `remark` is what a review has against it, if anything. Returns its id if it should be selected again,
  /// because the rows have changed.
  std::optional<uint32_t> draw(Desk& desk, uint32_t row, const std::string* remark);

  /// Shows names like the one with this id, until another is selected.
  void suggest_for(uint32_t id) {
    suggesting_ = id;
    asked_.reset();
  }

  bool is_suggesting() const { return suggesting_.has_value(); }

 private:
  void draw_fields(Desk& desk, uint32_t row, const KeptName& kept);
  std::optional<uint32_t> draw_likes(Desk& desk, uint32_t row, const KeptName& kept);

  using Input = std::pair<Project, KeptName>;

  std::optional<uint32_t> suggesting_;
  std::optional<Input> asked_;  // held still, so that the list does not change as names are taken from it
  std::vector<std::string> used_;
  Job<Input, std::pair<std::string, std::string>> sounds_;  // the name, and its IPA
  Job<Input, std::vector<std::string>> likes_;
};

}  // namespace onoma::ui
