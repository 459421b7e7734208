#pragma once

#include <string>

#include "ui/desk.h"

namespace onoma::ui {

/// What the selected style has `learned`, in words, and under a fold its strength and a reset. True if it is reset.
bool draw_taste_editor(Desk& desk, const std::string& learned);

}  // namespace onoma::ui
