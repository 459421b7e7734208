#include "commands.h"

#include <fmt/format.h>

#include "console.h"
#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/markov/score.h"
#include "onoma/rules/count.h"
#include "onoma/rules/generator.h"
#include "onoma/rules/shortfall.h"
#include "onoma/text/letters.h"
#include "source.h"

namespace onoma::cli {

Exit generate(const Options& options) {
  constexpr size_t kBufferSize = size_t{1} << 16U;
  constexpr int64_t kManyNames = 100'000;
  Compiler compiler;
  const auto [spec, stream] = source_of(options, compiler);
  refuse_to_overwrite_input(options);
  Generator generator(compiler.pool(spec), Random(chosen_seed(options), stream),
                      options.repeats ? Repeats::Allowed : Repeats::Never);
  if (options.how_many >= kManyNames) generator.use_second_thread();
  Shortfall outcome{.wanted = static_cast<size_t>(options.how_many)};
  {
    Output output(options.output);
    ProgressBar progress(options.output);
    std::string buffer;
    Exporter exporter(options.format, nullptr, buffer);
    for (std::string_view name; outcome.found < outcome.wanted && !(name = generator.draw()).empty();) {
      exporter.add(name);
      ++outcome.found;
      if (buffer.size() < kBufferSize) continue;
      output.write(buffer);
      buffer.clear();
      progress.show(outcome.found, outcome.wanted);
    }
    exporter.finish();
    output.write(buffer);
    output.finish();
  }
  if (outcome.found == outcome.wanted) return Exit::Done;
  outcome.gave_up = generator.gave_up();
  if (options.repeats) outcome.wanted = 1;
  tell(explain(outcome, compiler.model(spec), spec.rules, Wording::CommandLine));
  return Exit::TooFewNames;
}

Exit count(const Options& options) {
  Compiler compiler;
  const StyleSpec spec = source_of(options, compiler).spec;
  const auto model = compiler.model(spec);
  const Count fitting = count_names(model, spec.rules);
  write_all({}, fitting.plain() + "\n");
  if (fitting.exact() && fitting.names == 0) tell(explain({.wanted = 1}, model, spec.rules, Wording::CommandLine));
  return Exit::Done;
}

Exit score(const Options& options) {
  Compiler compiler;
  const StyleSpec spec = source_of(options, compiler).spec;
  const auto* given = std::get_if<MarkovSettings>(&spec.method);
  if (given == nullptr) throw UsageError("score needs a Markov source: --markov FILE, or a Markov style.");
  MarkovSettings settings = *given;
  settings.temperature = options.temperature.value_or(1);
  const Training training(spec.blend, settings, Training::Orders::AsNeeded);
  const Score result = onoma::score(training, settings, read_entries(options.held_out, options));
  write_all({}, fmt::format("{:.4f} nats per letter at order {}, over {}\n", result.nats_per_letter,
                            training.order_for(settings), counted(result.names, "name")));
  if (result.impossible_names > 0) {
    tell(fmt::format("Without smoothing, the chain cannot write {} of the names at all.",
                     grouped(result.impossible_names)));
  }
  return Exit::Done;
}

Exit invent(const Options& options) {
  write_all(options.output, invent_language(chosen_seed(options), options.taste));
  return Exit::Done;
}

Exit styles(const Options& options) {
  std::string text;
  for (const Style& style : open_project(options).styles) text += style.name + '\n';
  write_all({}, text);
  return Exit::Done;
}

}  // namespace onoma::cli
