#include "onoma/base/json.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace onoma::testing {
namespace {

TEST(JsonKeys, AreToldFromTextAndComments) {
  constexpr std::string_view kText = R"({"a" /* "x": { */ : "}\":\\", // "y":
    "b"
    : [
    ["a", 1],
    {"a": 1}, {"a": 2, "\u0061": "//"}], /*/ } */ "a": {}} // the end)";
  std::vector<std::string> keys;
  for (const JsonKey& key : keys_in(kText))
    keys.push_back(fmt::format("{}{}{}", key.name, key.depth, key.is_repeated ? " again" : ""));
  EXPECT_THAT(keys, ::testing::ElementsAre("a1", "b1", "a2", "a2", "a2 again", "a1 again"));
}

}  // namespace
}  // namespace onoma::testing
