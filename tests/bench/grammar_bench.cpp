#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/grammar/invent.h"
#include "tests/bench/samples.h"
#include "tests/small_world.h"

namespace onoma::testing {
namespace {

/// Invented languages side by side, each with rules of its own, up to at least 200 lines of rules.
std::string many_languages() {
  std::string text;
  std::string start = "[name] -> ";
  for (int language = 0; std::ranges::count(text, '>') < 200; ++language) {
    for (const char letter : invent_language(std::to_string(language)))
      text += letter == '[' ? fmt::format("[{} ", language) : std::string(1, letter);
    start += fmt::format("{}[{} name]", language > 0 ? " | " : "", language);
  }
  return start + "\n" + text;
}

/// What the preview's job does after a key: read, check, compile, count, and draw 100 names.
void key_press(benchmark::State& state, const std::string& text) {
  const Project project = small_world();
  Compiler compiler;
  bool flip = false;
  for ([[maybe_unused]] auto round : state) {
    const Style style{"typed", {}, GrammarSettings{text + ((flip = !flip) ? "\n[name] -> a" : "\n[name] -> b")}};
    benchmark::DoNotOptimize(Generator(compiler.pool(spec_of(project, style)), Random("1")).take(100));
  }
}

void surnames_with_repeats(benchmark::State& state) {
  const std::string text =
      "[name] -> [C][V][C][end]\n[C] -> b | c | ...\n[V] -> a | e | ...\n[end] -> ith | on | ton | field | man";
  Generator generator(Compiler().pool({.method = GrammarSettings{text}}), Random("1"), Repeats::Allowed);
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(generator.draw());
  state.SetItemsProcessed(state.iterations());
}

BENCHMARK_CAPTURE(key_press, 200_rules, many_languages())->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(key_press, full_name, "[name] -> [@Norse women] [@Dwarf clans] [@Bynames]")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(key_press, recursive, "[name] -> la | ri | [name][name]^6")->Unit(benchmark::kMillisecond);
BENCHMARK(surnames_with_repeats);

}  // namespace
}  // namespace onoma::testing
