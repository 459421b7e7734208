#pragma once

#include <filesystem>

#include "ui/desk.h"

// Exporting a set, and bringing in the edits made to its spreadsheet. Each returns at once, as the file commands do.
namespace onoma::ui {

enum class Where : uint8_t { AsBefore, Ask };

/// In the set's own format. It asks where if the set has not been exported so before, and asks before it replaces a
/// file that is not just as this workbench left it.
void export_names(Desk& desk, ItemId id, Where where);

void choose_sheet(Desk& desk, ItemId set);

/// Shows what a spreadsheet's text would change, and applies that if the user agrees. With no set, the sheet is for
/// the one that was exported to `path`, or else the user is asked.
void bring_in_sheet(Desk& desk, const std::filesystem::path& path, const std::string& text, ItemId id);

}  // namespace onoma::ui
