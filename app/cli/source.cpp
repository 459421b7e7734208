#include "source.h"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "console.h"
#include "onoma/base/files.h"
#include "onoma/base/strings.h"
#include "onoma/import/grammar_file.h"
#include "onoma/import/read_list.h"
#include "onoma/import/rinkworks.h"
#include "onoma/project/file/project_file.h"
#include "onoma/text/encoding.h"
#include "onoma/text/letters.h"

namespace onoma::cli {
namespace {

/// An option may be repeated or hold commas. In a value with no comma, every space is meant, as in "Mac ".
void override_pieces(std::string& rule, std::vector<std::string> values) {
  for (std::string& value : values) {
    if (value.find(',') == std::string::npos) std::ranges::replace(value, ' ', '_');
  }
  if (!values.empty()) rule = join(values, ", ");
}

void override_method(StyleSpec& spec, const Options& options) {
  if (auto* grammar = std::get_if<GrammarSettings>(&spec.method)) {
    if (!options.tags.empty() || options.source_moulds)
      throw UsageError("--tag and --source-moulds need a source that has a word list.");
    if (!options.rule.empty()) grammar->start = tidy(options.rule);
    grammar->even |= options.even;
  } else if (!options.rule.empty() || options.even) {
    throw UsageError("--rule and --even need a grammar.");
  }
  auto* markov = std::get_if<MarkovSettings>(&spec.method);
  if (markov == nullptr) {
    if (options.order || options.step || options.temperature || options.no_smoothing || options.uniform ||
        options.restart) {
      throw UsageError("--order, --step, --temperature, --no-smoothing, --uniform and --restart need a Markov source.");
    }
    return;
  }
  markov->order = options.order.value_or(markov->order);
  markov->step = options.step.value_or(markov->step);
  markov->temperature = options.temperature.value_or(markov->temperature);
  markov->smoothing &= !options.no_smoothing;
  markov->counts &= !options.uniform;
  markov->restart |= options.restart;
}

StyleSpec read_grammar_file(const Options& options, Compiler& compiler) {
  const std::string text = read_text(options.grammar, options);
  const TextFile file{options.grammar, text};
  GrammarReading reading = read_grammar(file);
  if (options.rule.empty() && !reading.start_choices.empty()) {
    throw Error(fmt::format("{}: there is no \"origin\" rule. Choose one to start from with --rule: {}.", file.name,
                            join(reading.start_choices, ", ")));
  }
  if (!options.rule.empty()) reading.settings.start = tidy(options.rule);
  reading.settings.even = options.even;
  const bool needs_project = !options.project.empty() || reading.settings.text->find('@') != std::string::npos;
  StyleSpec spec =
      spec_of(needs_project ? open_project(options) : Project(), {.name = options.grammar, .method = reading.settings});

  std::vector<std::string> errors;
  for (const auto grammar = compiler.grammar(spec); const Problem& problem : grammar->problems) {
    if (problem.severity == Problem::Severity::Error) errors.push_back(reading.locate(problem, file));
    if (problem.severity == Problem::Severity::Warning && !reading.is_tracery && errors.empty())
      tell(reading.locate(problem, file));
  }
  if (!errors.empty()) throw Error(join(errors, "\n"));
  return spec;
}

}  // namespace

void override_rules(Rules& rules, const Options& options) {
  rules.min_length = options.min.value_or(rules.min_length);
  rules.max_length = options.max.value_or(rules.max_length);
  if (options.min && options.max && *options.min > *options.max) {
    throw UsageError(fmt::format("--min {} is more than --max {}.", *options.min, *options.max));
  }
  // A length given here outranks a style's own length that contradicts it.
  if (rules.max_length > 0 && rules.min_length > rules.max_length)
    (options.min ? rules.max_length : rules.min_length) = 0;
  override_pieces(rules.starts, options.starts);
  override_pieces(rules.ends, options.ends);
  override_pieces(rules.contains, options.contains);
  override_pieces(rules.excludes, options.excludes);
  override_pieces(rules.moulds, options.moulds);
  rules.regex = options.match.value_or(rules.regex);
  rules.source_moulds |= options.source_moulds;
  rules.allow_source |= options.allow_source;
  rules.screen &= !options.no_screen;
}

void refuse_to_overwrite_input(const Options& options) {
  for (const std::string* input :
       {&options.list, &options.markov, &options.grammar, &options.project, &options.like, &options.grid}) {
    std::error_code missing;
    if (std::filesystem::is_regular_file(to_path(*input), missing) &&
        std::filesystem::equivalent(to_path(*input), to_path(options.output), missing)) {
      throw Error(fmt::format("{}: this is the file being read. Write the names to another.", options.output));
    }
  }
}

std::string read_text(const std::string& path, const Options& options) {
  try {
    return decode(read_file(to_path(path)), path, options.encoding);
  } catch (const EncodingError& error) {
    throw Error(fmt::format("{} Give it with --encoding NAME.", error.what()));
  }
}

Entries read_entries(const std::string& path, const Options& options) {
  const std::string text = read_text(path, options);
  if (looks_like_grammar({path, text})) throw Error(path + ": this is a grammar, not a word list. Use --grammar FILE.");
  ListReading reading = read_list({path, text});
  for (const std::string& note : reading.notes) tell(note);
  return Entries(std::move(reading.entries));
}

std::vector<std::string> listed_names(const Options& options) {
  std::vector<std::string> names;
  read_entries(options.list, options).for_each([&](size_t, const Entry& entry) { names.push_back(entry.name); });
  return names;
}

std::string chosen_seed(const Options& options) { return options.seed ? *options.seed : fresh_seed(); }

Project open_project(const Options& options) {
  return options.project.empty() ? starter_project() : load_project(to_path(options.project));
}

Source source_of(const Options& options, Compiler& compiler) {
  const std::array given{!options.list.empty(), !options.markov.empty(), !options.grammar.empty(),
                         options.pattern.has_value(), !options.style.empty()};
  if (std::ranges::count(given, true) != 1) {
    throw UsageError("Give one source: --list FILE, --markov FILE, --grammar FILE, --pattern TEXT or --style NAME.");
  }
  if (options.style.empty() && options.grammar.empty() && !options.project.empty())
    throw UsageError("--project goes with --style or --grammar.");

  Source source;
  if (!options.style.empty()) {
    const Project project = open_project(options);
    const Style& style = style_named(project, options.style);
    source = {spec_of(project, style), style.name};
  } else if (options.pattern) {
    source.spec = {.method = GrammarSettings{import_pattern(*options.pattern)}, .name = "pattern"};
  } else if (!options.grammar.empty()) {
    source.spec = read_grammar_file(options, compiler);
  } else {
    const std::string& path = options.list.empty() ? options.markov : options.list;
    source.spec.blend = {{path, read_entries(path, options)}};
    if (!options.list.empty()) source.spec.method = ListMethod{};
  }
  const Tags tags = Tags::parse(join(options.tags, ","));
  for (Ingredient& ingredient : source.spec.blend) ingredient.tags = ingredient.tags.with(tags);
  override_method(source.spec, options);
  override_rules(source.spec.rules, options);
  return source;
}

}  // namespace onoma::cli
