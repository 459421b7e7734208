#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <imgui.h>

namespace onoma::testing {

/// A run of glyphs on one line. Spaces draw nothing, so it has none.
struct Phrase {
  std::string text;
  ImVec2 min;
  ImVec2 max;
};

/// The text that the last frame drew inside its clip rectangles, read back from the draw lists by the glyphs' places in
/// the atlas. Tests thus find and check just what a user would see, with no hooks in the panels.
std::vector<Phrase> read_screen();

}  // namespace onoma::testing
