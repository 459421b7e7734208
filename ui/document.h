#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "onoma/base/files.h"
#include "onoma/project/history.h"

namespace onoma::ui {

/// Where a project is saved, and how that file looked when we last read or wrote it.
struct Origin {
  std::filesystem::path path;  ///< empty until the first save
  std::string stamp;

  bool operator==(const Origin&) const = default;
};

/// The open project, with its history and its file.
struct Document {
  History history;
  Origin origin;
  std::optional<Project> saved;  ///< nothing for recovered work, which no state of the history has saved
  /// The file from whose folder the destinations of exports are written, in every state of the history. It stays when
  /// the project is saved elsewhere, so that neither an undo nor a failed save can change where they lead.
  std::filesystem::path opened_from = origin.path;
  Identity identity;

  const Project& project() const { return history.current(); }
  bool has_unsaved_changes() const { return saved != project(); }
  std::string title() const;

  /// The project as the file `path` must hold it.
  Project project_for(const std::filesystem::path& path) const;

  /// Records `change(project)` as an undoable step. References into the old project do not outlive this.
  template <class Change>
  void edit(const std::string& label, Change change) {
    Project changed = project();
    change(changed);
    history.record(std::move(changed), label);
  }

  /// The same, as a step that no later one joins even while a field or slider is held.
  template <class Change>
  void edit_apart(const std::string& label, Change change) {
    edit(label, change);
    history.end_gesture();
  }
};

}  // namespace onoma::ui
