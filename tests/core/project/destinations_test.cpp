#include "onoma/project/destinations.h"

#include <gtest/gtest.h>

namespace onoma::testing {
namespace {

TEST(Destinations, LeadToTheSameFilesWhereverTheProjectMoves) {
  const std::filesystem::path root = std::filesystem::absolute("studio");
  Project project{.sets = {{"Cast"}}};
  EXPECT_FALSE(destination_of(project.sets[0], "csv", {}));
  set_destination(project.sets[0], "csv", root / "game/cast.csv", {});

  project = moved(project, {}, root / "world.onoma");
  EXPECT_EQ(project.sets[0].destinations.at("csv"), "game/cast.csv");
  project = moved(project, root / "world.onoma", root / "design/old/world.onoma");
  EXPECT_EQ(project.sets[0].destinations.at("csv"), "../../game/cast.csv");
  EXPECT_EQ(destination_of(project.sets[0], "csv", root / "design/old/world.onoma"), root / "game/cast.csv");
}

}  // namespace
}  // namespace onoma::testing
