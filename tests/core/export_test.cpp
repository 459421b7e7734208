#include <cstdlib>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "onoma/export/exporter.h"
#include "onoma/export/literals.h"
#include "onoma/text/files.h"
#include "tests/scratch.h"

namespace onoma::testing {
namespace {

constexpr std::string_view kListed = "2 Zoë1\n3 =1+2\n5 Al \"Ace\", Jr\\\n8 <b>]]{}%s?\?/\n";

NameSet awkward_set() {
  return {"Old \"Norse\"",
          SharedRows<KeptName>(
              {{2, "Zoë1", "*/"}, {3, "=1+2", "s"}, {5, "Al \"Ace\", Jr\\", "s"}, {8, "<b>]]{}%s?\?/", "s"}})};
}

std::string output_of(const Scratch& scratch, const std::string& command) {
  const std::string whole = fmt::format("cd \"{}\" && {} >out", scratch.path(), command);
  EXPECT_EQ(std::system(whole.c_str()), 0);  // NOLINT(bugprone-command-processor): the commands are the tests' own
  return read_file(to_path(scratch.path("out")));
}

TEST(EngineExport, LuaLoadsInAnInterpreter) {
  const Scratch scratch;
  scratch.write("names.lua", export_set(awkward_set(), Format::Lua));
  scratch.write("main.lua", "for _, entry in ipairs(dofile('names.lua')) do print(entry.id .. ' ' .. entry.name) end");
  EXPECT_EQ(output_of(scratch, "\"" ONOMA_LUA "\" main.lua"), kListed);
}

#ifndef _MSC_VER
TEST(EngineExport, CppCompilesAndHoldsEachNameExactly) {
  const Scratch scratch;
  scratch.write("names.h", export_set(awkward_set(), Format::Cpp));
  scratch.write("none.h", export_set({"class"}, Format::Cpp));
  scratch.write("main.cpp", R"(#include "names.h"
#include "none.h"
#include <cstdio>
static_assert(names_class::entries.empty());
int main() { for (const auto& entry : names_old_norse::entries) std::printf("%llu %s\n", entry.id, entry.name.data()); })");
  EXPECT_EQ(output_of(scratch, "\"" ONOMA_COMPILER "\" -std=c++17 -Wall -Werror -pedantic main.cpp -o main && ./main"),
            kListed);
}
#endif

TEST(EngineExport, TablesAreKeyedByIdAndLeaveNamesAsTheyAre) {
  EXPECT_EQ(export_set(awkward_set(), Format::Godot, 3),
            "keys,en\nold_norse_2,\"Zoë1\"\nold_norse_3,\"=1+2\"\nold_norse_5,\"Al \"\"Ace\"\", Jr\\\"\n");
  EXPECT_EQ(export_set(awkward_set(), Format::Unity, 1), "Key,Id,English(en)\r\nold_norse_2,,\"Zoë1\"\r\n");
  EXPECT_EQ(export_set(awkward_set(), Format::Unreal, 1), "Name,DisplayName,Style\r\nold_norse_2,\"Zoë1\",\"*/\"\r\n");
  EXPECT_NE(identifier_for("Эльфы"), identifier_for("Гномы"));
}

TEST(EngineExport, AFoundryTableGivesEachNameOneFaceOfItsDie) {
  const auto table = nlohmann::json::parse(export_set(awkward_set(), Format::Foundry));
  EXPECT_EQ(table["name"], awkward_set().name);
  EXPECT_EQ(table["formula"], "1d4");
  for (size_t row = 0; row < 4; ++row) {
    EXPECT_EQ(table["results"][row]["name"], awkward_set().names[row].name);
    EXPECT_EQ(table["results"][row]["range"], nlohmann::json({row + 1, row + 1}));
  }
}

}  // namespace
}  // namespace onoma::testing
