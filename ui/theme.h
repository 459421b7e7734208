#pragma once

#include <imgui.h>

namespace onoma::ui {

struct Palette {
  ImU32 canvas;   ///< behind the editor
  ImU32 side;     ///< behind the side panes and bars
  ImU32 card;     ///< behind groups and dialogs
  ImU32 control;  ///< fields and buttons
  ImU32 hover;
  ImU32 line;
  ImU32 text;
  ImU32 muted;
  ImU32 accent;
  ImU32 on_accent;
  ImU32 accent_wash;  ///< behind what is selected
  ImU32 neutral;      ///< the other series in a chart; it differs from the accent in lightness as well as hue
  ImU32 trouble;
  ImU32 reference;  ///< a grammar's rules
  ImU32 special;    ///< its imports, modifiers and weights
};

/// Restyles the current ImGui and ImPlot contexts. Call it between frames.
void apply_theme(bool dark, float scale);

/// The colours of the theme in use.
const Palette& palette();

inline ImVec4 to_vector(ImU32 colour) { return ImGui::ColorConvertU32ToFloat4(colour); }

/// A length at a scale of 1, as whole pixels at the current scale.
float px(float length);

}  // namespace onoma::ui
