// Nothing that a Compiler remembers may change a result.

#include <functional>

#include "onoma/base/strings.h"
#include "tests/core/budgets.h"
#include "tests/core/helpers.h"

namespace onoma::testing {
namespace {

/// The letter after "xy" depends on the one before it, so a higher order fits much better than a lower.
Names names_with_a_long_memory(Random& random) {
  Names names;
  for (int name = 0; name < 200; ++name) {
    const char key = "abc"[random.below(3)];
    names.push_back(random_word(random, "klmnop", 4) + key + "xy" + key);
  }
  return names;
}

TEST(WarmCompiler, ChoosesTheOrderOfAFreshOneThoughItHasTrainedAHigher) {
  Random random("order");
  const Blend blend{{"list", entries_of(names_with_a_long_memory(random))}};
  ASSERT_GE(Compiler().training(blend, {})->order_for({}), 3);
  const WithBudgets small({.grams = 100});
  const auto fresh = Compiler().training(blend, {});
  ASSERT_LT(fresh->order_for({}), 3);
  Compiler warm;
  warm.training(blend, {.order = 6});
  EXPECT_EQ(warm.training(blend, {})->fit(), fresh->fit());
}

TEST(WarmCompiler, GivesWhatAFreshOneDoesAfterAnyEdits) {
  const WithBudgets small({.grams = 100});
  Random random("edits");
  Project project;
  project.lists = {{.name = "List", .entries = entries_of(names_with_a_long_memory(random))}};
  project.styles = {{.name = "Chain", .source = {{.list = "List"}}, .method = MarkovSettings{}},
                    {.name = "Part", .method = GrammarSettings{std::string("[n] -> a | b")}},
                    {.name = "Whole", .method = GrammarSettings{std::string("[n] -> [@Chain] [@Part] | [@List]")}}};
  project.styles[0].rules.max_length = 6;
  auto& chain = std::get<MarkovSettings>(project.styles[0].method);
  const std::vector<std::function<void()>> edits{
      [&] { chain.order = chain.order == 0 ? 5 : 0; },
      [&] { chain.step = 3 - chain.step; },
      [&] { chain.smoothing = !chain.smoothing; },
      [&] { project.lists[0].entries = project.lists[0].entries.with(0, {random_word(random, "klxy", 6)}); },
      [&] { project.styles[random.below(3)].rules.excludes = random_word(random, "klmn", 1); },
      [&] { project.styles[1].method = GrammarSettings{"[n] -> a | " + random_word(random, "bkl", 3)}; },
      [&] { project.screen.added = random_word(random, "op", 2); }};
  const auto outcome = [&](Compiler& compiler, const Style& style) {
    std::string names;
    const std::string error =
        error_of([&] { names = join(Generator(compiler.pool(spec_of(project, style)), Random("1")).take(10), ","); });
    return names + error;
  };
  Compiler warm;
  for (int round = 0; round < 30; ++round) {
    edits[random.below(static_cast<uint32_t>(edits.size()))]();
    for (const Style& style : {project.styles[0], project.styles[1 + random.below(2)]}) {
      Compiler fresh;
      ASSERT_EQ(outcome(warm, style), outcome(fresh, style)) << round << style.name;
    }
  }
}

}  // namespace
}  // namespace onoma::testing
