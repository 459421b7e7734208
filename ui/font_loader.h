#pragma once

struct ImFontLoader;

namespace onoma::ui {

/// ImGui's usual loader of glyphs, except that it draws a stand-in as the character that it stands for.
const ImFontLoader* font_loader();

}  // namespace onoma::ui
