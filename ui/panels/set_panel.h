#pragma once

#include "onoma/export/exporter.h"
#include "ui/desk.h"
#include "ui/widgets/row_selection.h"

namespace onoma::ui {

/// A name set's names and, at its right, its export.
struct SetPanel {
  explicit SetPanel(Pulse& pulse) : remarks_(pulse) {}
  void draw_editor(Desk& desk);
  void draw_export(Desk& desk);

  const FormatInfo& format() const { return kFormats[format_]; }

  /// For when another set is selected.
  void forget() { selection_.clear(); }

 private:
  void draw_toolbar(Desk& desk, const NameSet& set);

  /// What a review of every set together has to say, by name.
  Job<std::pair<std::vector<NameSet>, Phonetics>, std::map<std::string, std::string>> remarks_;
  RowSelection selection_;
  int format_ = 0;
};

}  // namespace onoma::ui
