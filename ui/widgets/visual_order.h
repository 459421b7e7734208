#pragma once

#include <string>
#include <string_view>

namespace onoma::ui {

/// Text as ImGui must be given it, since it draws characters one by one from left to right: Arabic letters joined,
/// right-to-left runs reversed, and the Devanagari i before its consonant. Only for drawing; never store the result.
std::string visual_order(std::string_view text);

/// For a line whose words must stay in their order from left to right, whatever their script.
std::string words_in_place(std::string_view text);

}  // namespace onoma::ui
