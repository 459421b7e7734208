#pragma once

#include <filesystem>

#include "ui/desk.h"

// A name set's way out to a file, and a spreadsheet's way back. Each returns at once, as the file commands do.
namespace onoma::ui {

enum class Where : uint8_t { AsBefore, Ask };

/// In the set's own format. It asks where if the set has not been exported so before, and asks before it replaces a
/// file that is not just as this workbench left it.
void export_names(Desk& desk, size_t set, Where where);

/// Keeps the sets' exports going to the same files when the project is about to be saved at `project_path`.
void rebase_destinations(Desk& desk, const std::filesystem::path& project_path);

void choose_sheet(Desk& desk, size_t set);

/// Shows what a spreadsheet's text would change, and applies that if the user agrees. With no `set`, the sheet is for
/// the one that was exported to `path`, or else the user is asked.
void bring_in_sheet(Desk& desk, const std::filesystem::path& path, const std::string& text, std::optional<size_t> set);

}  // namespace onoma::ui
