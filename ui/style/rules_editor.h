#pragma once

#include "ui/style/reader_picker.h"
#include "ui/style/style_draft.h"

namespace onoma::ui {

/// What a style's names must satisfy.
/// `samples` are a few of the style's names, by which to compare readers.
void draw_rules_editor(StyleDraft& draft, ReaderPicker& reader, const std::vector<std::string>& samples);

}  // namespace onoma::ui
