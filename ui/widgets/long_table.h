#pragma once

#include <cstddef>
#include <functional>
#include <optional>

namespace onoma::ui {

/// Starts a table that scrolls under its header and fills the space that is left. If true, call ImGui::EndTable.
bool begin_long_table(const char* id, int columns, bool sortable);

/// Calls draw(place) for just the rows in view, each in its first column, and brings `reveal` into view.
void draw_long_rows(size_t rows, std::optional<size_t> reveal, const std::function<void(size_t)>& draw);

}  // namespace onoma::ui
