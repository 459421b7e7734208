#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/desk.h"

namespace onoma::ui {

/// "More like this": names like those of some rows of the selected set, to be added to it.
struct Suggestions {
  explicit Suggestions(Scheduler& scheduler) : likes_(scheduler) {}

  /// Opens them for these ascending rows.
  void ask(const Desk& desk, const std::vector<uint32_t>& rows);

  /// Draws the button, and the names for as long as `rows` are those asked about.
  void draw(Desk& desk, const std::vector<uint32_t>& rows);

  bool is_open() const { return asked_.has_value(); }

 private:
  using Input = std::pair<Project, std::vector<KeptName>>;

  void take(Desk& desk, const KeptName& like, std::optional<uint32_t> in_place_of);

  std::optional<Input> asked_;  // held still, so that the list does not change as names are taken from it
  std::vector<std::string> used_;
  Job<Input, std::vector<KeptName>> likes_;
};

}  // namespace onoma::ui
