#include "onoma/base/error.h"

#include <gtest/gtest.h>

namespace onoma::testing {
namespace {

Error error_at(std::string_view text, size_t offset) {
  try {
    TextFile{"C:1.txt", text}.fail(offset, "it is wrong.");
  } catch (const Error& error) {
    return error;
  }
}

TEST(Error, CarriesItsLocationAsData) {
  for (const std::string_view text : {"a\n\nZoë!", "a\r\n\r\nZoë!", "a\r\rZoë!"}) {
    const Error error = error_at(text, text.find('!'));
    EXPECT_EQ(error.location.file, "C:1.txt");
    EXPECT_EQ(error.location.line, 3U);
    EXPECT_EQ(error.location.column, 4U);
    EXPECT_EQ(error.cause, "it is wrong.");
    EXPECT_STREQ(error.what(), "C:1.txt:3:4: it is wrong.");
  }
  EXPECT_STREQ(Error({"f"}, "it is empty.").what(), "f: it is empty.");
  EXPECT_EQ(Error("Type a name.").location.file, "");
}

}  // namespace
}  // namespace onoma::testing
