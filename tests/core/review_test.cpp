#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "onoma/review/findings.h"

namespace onoma::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::vector<Finding> found_in(const std::vector<std::string>& names) { return review(names, {}); }

TEST(Review, PairsNamesThatSoundOrLookAlikeInEitherOrder) {
  for (const auto& [one, other] : {std::pair("Katrina", "Catrina"),
                                   {"Sauron", "Sawron"},
                                   {"Arnos", "Amos"},
                                   {"Zoë", "Zoe"},
                                   {"Gandalf", "Gandlaf"},
                                   {"Thorgal", "Thorgald"},
                                   {"Belinda", "Pelinda"},
                                   {"Владимир", "Владомир"}}) {
    EXPECT_THAT(found_in({one, other}), ElementsAre(Finding{Finding::Kind::Confusable, other, one}));
    EXPECT_THAT(found_in({other, one}), ElementsAre(Finding{Finding::Kind::Confusable, one, other}));
  }
}

TEST(Review, LeavesDistinctAndInnocentNamesAlone) {
  EXPECT_THAT(found_in({"Cassandra", "Hassan", "Titania", "Essex", "Tom", "Tim", "Boromir", "Faramir", "Иван", "Анна",
                        "R2", "R3"}),
              IsEmpty());
}

TEST(Review, NamesTheRepeatedNameAndTheOffensiveWord) {
  EXPECT_THAT(found_in({"Astrid", "Phuckwell", "ASTRID"}),
              ElementsAre(Finding{Finding::Kind::Offensive, "Phuckwell", "phuck"},
                          Finding{Finding::Kind::Duplicate, "ASTRID", "Astrid"}));
}

}  // namespace
}  // namespace onoma::testing
