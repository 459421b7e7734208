#include <benchmark/benchmark.h>

#include "tests/bench/samples.h"
#include "tests/driver/driver.h"
#include "tests/scratch.h"

namespace onoma::testing {
namespace {

/// The time to build one frame of a panel, in a project with a million-row list and a set of 100,000 names.
void frame(benchmark::State& state, const char* item) {
  const Entries& entries = sample_list(1'000'000);
  Project project{
      .lists = {{"The list", "", entries}}, .styles = {{"The style", {{"The list"}}}}, .sets = {{"The set"}}};
  std::vector<KeptName> kept;
  for (uint32_t id = 1; id <= 100'000; ++id) kept.push_back({id, entries[id].name, "The style"});
  project.sets[0].names = SharedRows(kept);

  const Scratch scratch;
  Driver user(scratch.path("state"), project);
  for (const Phrase& phrase : read_screen()) {
    if (phrase.text == item && phrase.min.x < 100) user.click_at(phrase.max - ImVec2(4, 4));
  }
  user.press(ImGuiMod_Ctrl | ImGuiKey_A);
  for ([[maybe_unused]] auto round : state) user.frame();
}

BENCHMARK_CAPTURE(frame, style, "Thestyle")->Iterations(500)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, list, "Thelist")->Iterations(500)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, set, "Theset")->Iterations(500)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace onoma::testing
