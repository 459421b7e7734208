#pragma once

#include <map>
#include <optional>
#include <string>

#include "ui/desk.h"

namespace onoma::ui {

/// The left pane: the project's name sets, styles and word lists, and its pages.
struct ProjectPanel {
  void draw(Desk& desk);

 private:
  /// Returns whether what follows is unfolded. It is while `holds_selection`, until the user folds it.
  bool draw_heading(const char* heading, bool holds_selection, bool open_at_first);
  void draw_styles(Desk& desk, const Project& project);
  bool& is_open(const std::string& key, bool holds_selection, bool open_at_first);

  std::map<std::string, bool> open_;
  Selection followed_;
  bool revealing_ = false;
};

}  // namespace onoma::ui
