#pragma once

#include <cstdlib>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "onoma/base/strings.h"
#include "onoma/project/file/project_file.h"
#include "tests/scratch.h"
#include "tests/small_world.h"

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace onoma::testing {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using ::testing::UnorderedElementsAre;

struct Result {
  int status;
  std::string out;
  std::string err;

  std::vector<std::string> lines() const {
    const auto pieces = split(out, "\n");
    return {pieces.begin(), pieces.end()};
  }
};

class Cli : public ::testing::Test {
 protected:
  Cli() {
    scratch.write("rope.txt", "rope\nroad\npeon\n");
    scratch.write("people.csv", "Name;Sex;Count\r\nZoë;F;1,5\r\nMac Aodh;M;2\r\nMacha;F;1\r\n");
    save_project(small_world(), scratch.path("small.onoma"));
  }

  /// Runs the real program in the scratch folder.
  Result run(const std::string& arguments) const {
    const std::string command =
        "cd \"" + scratch.path() + "\" && \"" ONOMA_PROGRAM "\" " + arguments + " >stdout 2>stderr";
    int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor): the arguments are the tests' own
#ifndef _WIN32
    status = WEXITSTATUS(status);
#endif
    return {status, scratch.read("stdout"), scratch.read("stderr")};
  }

  Scratch scratch;
};

}  // namespace onoma::testing
