#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "onoma/export/exporter.h"
#include "ui/desk.h"

// Each of these returns at once. Its work goes on as errands and dialogs.
namespace onoma::ui {

using Then = std::function<void()>;

void show_document(Desk& desk, Document document);
void show_project(Desk& desk, const Project& project);

/// Runs `then` once any unsaved changes are saved or given up; not at all if the user cancels or saving fails.
void settle_unsaved_changes(Desk& desk, const Then& then);

void open_project(Desk& desk, const std::filesystem::path& path);
void choose_project(Desk& desk);
void save(Desk& desk, const Then& then = {});
void save_as(Desk& desk, const Then& then = {});

/// Adds a grammar as a style, and anything else as a word list with a Markov style that learns from it.
void import_file(Desk& desk, const std::filesystem::path& path, const std::string& encoding = {});
void choose_import(Desk& desk);

/// Opens a project, and imports anything else.
void open_any(Desk& desk, const std::filesystem::path& path);

/// Asks where to write `contents`, which runs on another thread. `what` reads as in "the grid".
void export_file(Desk& desk, const std::string& what, const std::string& name, const std::string& extension,
                 const std::function<std::string()>& contents);
void export_names(Desk& desk, const NameSet& set, const FormatInfo& format);

}  // namespace onoma::ui
