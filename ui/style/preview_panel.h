#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <imgui.h>

#include "onoma/rules/count.h"
#include "ui/style/rules_editor.h"

namespace onoma::ui {

/// Everything that decides which names a preview shows.
struct PreviewInput {
  StyleSpec spec;
  std::string stream;  ///< the style's name
  size_t seed = 0;

  /// The same as the command line's for --style and --seed.
  Random random() const { return Random(std::to_string(seed), stream); }

  bool operator==(const PreviewInput&) const = default;
};

/// The right pane of a style: its rules, how many names fit them, and live names to star.
struct PreviewPanel {
  static constexpr size_t kShown = 100;

  explicit PreviewPanel(Scheduler& scheduler) : names_(scheduler), verdict_(scheduler), claims_(scheduler) {}

  void draw(Desk& desk);

  /// The input of the names on screen, if they are up to date.
  const std::optional<PreviewInput>& settled() const { return settled_; }

  /// The place, among the names, of the one that is selected.
  std::optional<size_t> selected() const { return cursor_; }

  /// Null if none is selected.
  const std::string* selected_name() const {
    const Names* names = names_.output();
    return names != nullptr && cursor_ && *cursor_ < names->list.size() ? &names->list[*cursor_] : nullptr;
  }

  /// How long the names on screen took to make.
  std::optional<double> milliseconds() const;

 private:
  struct Names {
    std::vector<std::string> list;
    std::shared_ptr<const Pool> pool;
    bool gave_up = false;
    double milliseconds = 0;
  };
  struct Verdict {
    Count count;
    std::string shortfall;
  };
  /// What the project has to say of a name.
  struct Claim {
    bool starred = false;
    std::string obstacle;  ///< why it cannot be starred
  };
  struct StarQuery {
    std::vector<std::string> names;
    Project project;
    ItemId set = ItemId::None;

    bool operator==(const StarQuery&) const = default;
  };

  static std::map<std::string, Claim> find_claims(const StarQuery& query, const Task& task);
  void update(Desk& desk);
  void draw_count() const;
  void draw_names(Desk& desk, const std::vector<std::string>& names);
  void draw_name(Desk& desk, const std::vector<std::string>& names, size_t index, const Claim& claim, ImVec2 size);
  bool take_keys(Desk& desk, const std::vector<std::string>& names, size_t columns);
  void draw_footer(Desk& desk);

  size_t seed_ = 1;
  std::optional<size_t> cursor_;
  bool rewind_ = false;
  std::string problem_;
  std::optional<PreviewInput> settled_;
  Job<PreviewInput, Names> names_;
  Job<StyleSpec, Verdict> verdict_;
  Job<StarQuery, std::map<std::string, Claim>> claims_;
};

}  // namespace onoma::ui
