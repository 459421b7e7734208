#include <filesystem>

#include <gtest/gtest.h>

#include "onoma/base/files.h"
#include "tests/fuzz/parsers.h"

namespace onoma::testing {
namespace {

/// They are the fuzzer's starting points, and every input with which it has found a fault.
TEST(FuzzInputs, EachIsReadOrRefused) {
  for (const fuzz::Parser& parser : fuzz::kParsers) {
    for (const auto& file :
         std::filesystem::directory_iterator(to_path(ONOMA_SOURCE_DIR "/tests/fuzz/inputs") / parser.name))
      EXPECT_NO_THROW(fuzz::try_parser(parser.name, read_file(file.path()))) << file.path();
  }
}

}  // namespace
}  // namespace onoma::testing
