#pragma once

namespace onoma::ui {

/// Has the current ImGui context take no more input in a frame once a key has been pressed, apart from the text that
/// the key types. The rest waits for the next frame.
///
/// A panel sees only the state that a frame's events leave. After a slow frame, S and the release of Ctrl would arrive
/// together and be read as a plain S, and of two shortcuts only one would be run.
void take_one_key_press_a_frame();

}  // namespace onoma::ui
