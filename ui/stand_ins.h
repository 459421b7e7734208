#pragma once

#include <string>
#include <string_view>

#include <imgui.h>

// ImGui is built with 16-bit characters, and turns any beyond U+FFFF, such as 𠮷, into U+FFFD. So it is never given
// one: it gets a stand-in from the Private Use Area, which Fonts draws as the real character. The area's own characters
// get stand-ins too, so that the way back is never in doubt. Only the frame's thread may call these.
namespace onoma::ui {

/// Text as ImGui must be given it. Never store the result.
std::string with_stand_ins(std::string_view text);
std::string without_stand_ins(std::string_view shown);

/// The character itself, unless it is a stand-in.
char32_t real_character(char32_t shown);

/// Call between frames. Frees the stand-ins if they are running out and no field holds any. True if it did, after
/// which their glyphs are out of date.
bool recycle_stand_ins();

/// ImGui's text field, for any characters. It has several lines if it is given a `box`, and then no hint. It refuses
/// an edit that needs more stand-ins than are free, rather than lose a character.
bool input_text(const char* id, const char* hint, std::string& value, ImGuiInputTextFlags flags, ImVec2 box = {});

}  // namespace onoma::ui
