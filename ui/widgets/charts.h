#pragma once

#include <span>
#include <string>
#include <vector>

#include <imgui.h>

// Each chart fills the space that is left in the current window.
namespace onoma::ui {

struct Series {
  std::string name;
  std::vector<double> values;
  ImU32 colour;
};

/// Bars side by side above each label. The pointer shows each series' value, followed by `unit`.
void bar_chart(std::span<const std::string> labels, std::span<const Series> series, const char* unit);

/// Bars of the share of names that have each length; the values are counts by length.
void length_chart(std::vector<Series> series);

/// A line through values at 1, 2, 3 and so on, with one of those marked.
void line_chart(std::span<const double> values, int marked, const char* unit);

/// Lines through values from 0 to 1 at 0, 1, 2 and so on, with room for `steps` of them, over a shaded band.
void band_chart(std::span<const Series> series, size_t steps, double lowest, double highest);

/// The series' names in their colours, at the right end of the current line.
void legend(std::span<const Series> series);

}  // namespace onoma::ui
