#pragma once

#include <optional>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "onoma/project/file/project_file.h"
#include "onoma/rules/generator.h"
#include "tests/driver/driver.h"
#include "tests/scratch.h"
#include "tests/small_world.h"

namespace onoma::testing {

inline constexpr ImGuiKeyChord kCtrl = ImGuiMod_Ctrl;
inline constexpr ImGuiKeyChord kShift = ImGuiMod_Shift;

class WorkbenchTest : public ::testing::Test {
 protected:
  /// Ends the workbench as a crash would, with no chance to tidy up, and starts another.
  void restart() {
    user.reset();
    user.emplace(scratch.path("state"), small_world());
  }

  static bool sees(std::string_view text) { return Driver::sees(text); }
  const Project& project() const { return user->project(); }
  const Style& style() const { return user->workbench().desk().style(); }

  /// The first names that the selected style's preview should show.
  std::vector<std::string> expected_names(std::string_view seed = "1") const {
    return Generator(Compiler().pool(spec_of(project(), style())), Random(seed, style().name)).take(6);
  }

  void star(const std::string& name) { user->click_at(Driver::find(name), 0, 2); }

  /// Clicks the field at the right of a label.
  void click_field(std::string_view label) { user->click_at(Driver::find(label) + ImVec2(66, 0)); }

  Scratch scratch;
  mutable std::optional<Driver> user{std::in_place, scratch.path("state"), small_world()};
};

}  // namespace onoma::testing
