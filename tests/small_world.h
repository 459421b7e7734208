#pragma once

#include "onoma/project/file/project_file.h"

namespace onoma::testing {

/// A few model-compiled lists and styles. Unlike the starter project it never changes, so tests may rely on what it
/// holds. Its Markov styles are kept as the letter chains that they were saved as.
inline Project small_world() {
  Project project = load_project(ONOMA_SOURCE_DIR "/tests/small-world.onoma");
  for (Style& style : project.styles) {
    if (const auto* whole = std::get_if<WholeNameSettings>(&style.method))
      style.method = MarkovSettings{.temperature = whole->temperature};
  }
  return project;
}

}  // namespace onoma::testing
