#pragma once

#include "onoma/project/file/project_file.h"

namespace onoma::testing {

/// A few model-compiled lists and a style of each method. Unlike the starter project it never changes, so tests may
/// rely on what it holds.
inline Project small_world() { return load_project(ONOMA_SOURCE_DIR "/tests/small-world.onoma"); }

}  // namespace onoma::testing
