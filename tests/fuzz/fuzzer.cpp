// For libFuzzer. ONOMA_PARSER names the parser, as in parsers.h.
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/parsers.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const char* const parser = std::getenv("ONOMA_PARSER");
  onoma::testing::fuzz::try_parser(parser != nullptr ? parser : "", {reinterpret_cast<const char*>(data), size});
  return 0;
}
