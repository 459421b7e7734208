#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <imgui.h>

#include "ui/job.h"

namespace onoma::ui {

/// The button for what a pane or dialog is mainly for.
bool primary_button(const char* label, float width = 0);

/// A button with no background until the pointer is on it.
bool quiet_button(const char* label);

float button_width(const char* label);

/// A row of joined buttons, of which `chosen` is lit. True when the user picks another.
bool segmented(const char* id, std::span<const std::string> labels, int& chosen);

/// A track with a knob at each of `positions`, which run from 0 to 1 and keep their order. True when one moves.
bool slider(const char* id, std::span<float> positions, float width);

/// True when clicked.
bool checkbox(const char* label, bool& ticked);

/// A tag with a cross. True when clicked.
bool chip(std::string_view tag);

/// A heading that opens and closes what follows it. Returns `open`.
bool fold(const char* label, bool& open, std::string_view summary = {});

/// One row of a list, with `detail` at its right. True when clicked.
bool list_row(std::string_view label, bool selected, std::string_view detail = {});

/// Calls draw(index), under an id of its own, for just the rows of equal height that are in view.
void for_each_row_in_view(size_t rows, const std::function<void(size_t)>& draw);

/// A one-line field, as wide as the space left unless `width` is given. Undo is the project's, not the field's.
bool text_field(const char* id, const char* hint, std::string& value, float width = -1, ImGuiInputTextFlags flags = 0);

/// A field that works on a copy of `value`, and returns it once it has been changed and the user leaves or presses
/// Enter.
std::optional<std::string> committing_field(const char* id, const std::string& value, float width = -1);

/// The same in the type of a title, with no frame.
std::optional<std::string> title_field(const char* id, const std::string& value, float width);

/// A whole number from 0, which shows as the hint, to `most`. True when it changes.
bool count_field(const char* id, const char* hint, int& count, int most, float width);

/// A field that is empty and has the keyboard when its popup opens. True on Enter.
bool popup_field(const char* hint, std::string& value, float width);

/// If true, draw the choices and call ImGui::EndPopup.
bool begin_combo(const char* id, std::string_view current, float width);

/// Of `count` choices. A long one has a field that narrows it. Returns the index of the one that the user picks.
std::optional<size_t> combo(const char* id, const std::string& current, size_t count,
                            const std::function<const std::string&(size_t)>& choice, float width);

/// A drop-down of named items.
template <class Items>
std::optional<size_t> name_combo(const char* id, const std::string& current, const Items& items, float width) {
  return combo(id, current, items.size(), [&](size_t index) -> const std::string& { return items[index].name; }, width);
}

/// A drop-down to the end of the line whose first choice, `usual`, stands for an empty name. True when the user picks
/// one.
template <class Items>
bool optional_combo(const char* id, const char* usual, const Items& items, std::string& name) {
  struct Choice {
    std::string name;
  };
  std::vector<Choice> choices{{usual}};
  for (const auto& item : items) choices.push_back({item.name});
  const auto chosen = name_combo(id, name.empty() ? usual : name, choices, ImGui::GetContentRegionAvail().x);
  if (chosen) name = *chosen == 0 ? "" : choices[*chosen].name;
  return chosen.has_value();
}

/// A bar and a button that cancels the job.
void progress_row(JobStatus& job);

/// Shows a job's progress while it is slow, its error, or a way to resume it. False if there was nothing to show.
bool job_notice(JobStatus& job);

/// Fades what is drawn until the end of the scope, if `faded`.
class Fade {
 public:
  explicit Fade(bool faded) { ImGui::PushStyleVar(ImGuiStyleVar_Alpha, ImGui::GetStyle().Alpha * (faded ? 0.45F : 1)); }

  /// Fades an output that is out of date, once that has lasted long enough not to be a flicker.
  explicit Fade(const JobStatus& job)
      : Fade(!job.fresh() && (job.phase() != JobStatus::Phase::Working || job.slow())) {}

  ~Fade() { ImGui::PopStyleVar(); }
  Fade(const Fade&) = delete;
  Fade& operator=(const Fade&) = delete;
};

/// A rounded, padded box for the rest of the scope.
class Card {
 public:
  Card(const char* id, ImVec2 size);
  ~Card() { ImGui::EndChild(); }
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
};

bool is_typing_in(ImGuiID field);

/// Takes the keyboard from a one-line field, which commits its text when it is next drawn. A grammar's field keeps it.
void stop_typing();

/// Whether a chord was pressed while no field has the keyboard, and no menu or dialog is open.
bool pressed(ImGuiKeyChord chord, bool repeat = false);

}  // namespace onoma::ui
