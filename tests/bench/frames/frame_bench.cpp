#include <benchmark/benchmark.h>

#include "tests/bench/samples.h"
#include "tests/driver/driver.h"
#include "tests/scratch.h"

namespace onoma::testing {
namespace {

/// With a million-row list, a style of each method, and a set of 100,000 names.
Project large_project() {
  const Entries& entries = sample_list(1'000'000);
  Project project{.lists = {{"Million", "", entries}}, .sets = {{"Cast"}}};
  project.styles = {
      {"Whole", {{"Million"}}},
      {"Chain", {{"Million"}}, MarkovSettings()},
      {"Picks", {{"Million"}}, ListMethod{}},
      {"Titles", {}, GrammarSettings{std::string("[name] -> [@Million] the [kind]\n[kind] -> Bold | Red")}},
      {"Kin", {}, EvolveSettings{.seed = "Daniel", .like = "Million"}}};
  std::vector<KeptName> kept;
  for (uint32_t id = 1; id <= 100'000; ++id) kept.push_back({id, entries[id].name, "Chain"});
  project.sets[0].names = SharedRows(kept);
  return project;
}

/// The time to build one frame of a page, with every row selected, and with one of its tabs chosen if `tab` is a place.
void frame(benchmark::State& state, const char* page, ImVec2 tab) {
  const Scratch scratch;
  Driver user(scratch.path("state"), large_project());
  user.checks_soundness = false;
  for (const Phrase& phrase : read_screen()) {
    if (phrase.text == page && phrase.min.x < 100) user.click_at(phrase.max - ImVec2(4, 4));
  }
  user.press(ImGuiMod_Ctrl | ImGuiKey_A);
  if (tab.x > 0) user.click_at(tab);
  for ([[maybe_unused]] auto round : state) user.frame();
}

bool register_pages() noexcept {
  const auto add = [](const std::string& name, const char* page, ImVec2 tab = {}) {
    benchmark::RegisterBenchmark("frame/" + name, frame, page, tab)->Iterations(300)->Unit(benchmark::kMillisecond);
  };
  for (const auto* page : {"Whole", "Chain", "Picks", "Titles", "Kin", "Million", "Cast", "Grid", "Alignment",
                           "Spelling", "Screen", "Cultures"})
    add(page, page);
  add("Cast/Check", "Cast", {1010, 58});
  add("Cast/Export", "Cast", {1150, 58});
  return true;
}

[[maybe_unused]] const bool kRegistered = register_pages();

}  // namespace
}  // namespace onoma::testing
